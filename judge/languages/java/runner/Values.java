package judge_runner;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;

/** Turns the protocol's tokens into whatever types a solution declares, and back. */
final class Values {
    static boolean fits(String kind, Class<?> type) {
        if (kind.startsWith("list")) {
            if (type.isArray()) return fits(item(kind), type.getComponentType());
            return collection(type) != null;
        }
        if (kind.equals("str")) return type.isAssignableFrom(String.class);
        if (kind.equals("bool")) return type == boolean.class || type == Boolean.class;
        return isInt(type) || type == long.class || type == Long.class || type == BigInteger.class;
    }

    static Object read(String kind, Method entry, int position) {
        Class<?> type = entry.getParameterTypes()[position];
        if (!kind.startsWith("list")) return convert(Channel.readToken(), kind, type);
        String[] tokens = Channel.readTokens();
        String item = item(kind);
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), tokens.length);
            for (int index = 0; index < tokens.length; index++) {
                Array.set(array, index, convert(tokens[index], item, type.getComponentType()));
            }
            return array;
        }
        Class<?> itemType = item.equals("int") ? integerItem(entry, position) : String.class;
        Collection<Object> items = collection(type);
        for (String token : tokens) items.add(convert(token, item, itemType));
        return items;
    }

    static Object convert(String token, String kind, Class<?> type) {
        if (kind.equals("str")) return Channel.unescape(token);
        if (kind.equals("bool")) return token.equals("true");
        try {
            if (type == BigInteger.class) return new BigInteger(token);
            if (isInt(type)) return Integer.valueOf(token);
            return Long.valueOf(token);
        } catch (NumberFormatException error) {
            throw new ArithmeticException(
                    "the judge's number " + token + " does not fit the type that receives it");
        }
    }

    static String answerLine(Object value, String kind) {
        boolean valid = kind.equals("str") ? value instanceof String
                : value != null && fits(kind, value.getClass());
        if (valid || kind.equals("int") && (value instanceof Short || value instanceof Byte)) {
            return "answer " + Channel.escape(value.toString());
        }
        return "!returned " + Channel.escape(describe(value));
    }

    private static String describe(Object value) {
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        if (value.getClass().isArray()) return "an array of length " + Array.getLength(value);
        String type = value.getClass().getSimpleName();
        if (value.getClass().getClassLoader() != null) return "an object of type " + type;
        String text = value instanceof String ? "\"" + value + "\"" : value.toString();
        return "the " + type + " " + (text.length() <= 60 ? text : text.substring(0, 57) + "...");
    }

    private static boolean isInt(Class<?> type) {
        return type == int.class || type == Integer.class;
    }

    private static String item(String kind) {
        return kind.substring("list[".length(), kind.length() - 1);
    }

    private static Class<?> integerItem(Method entry, int position) {
        Type declared = entry.getGenericParameterTypes()[position];
        if (!(declared instanceof ParameterizedType)) return Integer.class;
        Type item = ((ParameterizedType) declared).getActualTypeArguments()[0];
        return item == Long.class || item == BigInteger.class ? (Class<?>) item : Integer.class;
    }

    private static Collection<Object> collection(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        if (type.isAssignableFrom(HashSet.class)) return new HashSet<>();
        return type.isAssignableFrom(LinkedList.class) ? new LinkedList<>() : null;
    }
}
