package judge_runner;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;

/** Makes the objects that an entry point needs. */
final class Instances implements InvocationHandler {
    /** An inner class is given a new instance of the class around it. */
    static Object of(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(of(outer));
    }

    /** The object that stands for the judge, of the judge's type or of the solution's own. */
    static Object judge(Class<?> type) throws ReflectiveOperationException {
        if (type.getName().startsWith("judge_api.")) {
            return of(Class.forName("judge_api.Judge_"));
        }
        if (type.isInterface()) {
            Class<?>[] types = {type};
            return Proxy.newProxyInstance(type.getClassLoader(), types, new Instances());
        }
        // Its constructor may need arguments that only the solution's own tests have.
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Object instance = Chance.field(unsafe, "theUnsafe").get(null);
        Channel.judge = unsafe.getMethod("allocateInstance", Class.class).invoke(instance, type);
        return Channel.judge;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] values) throws Exception {
        if (method.getDeclaringClass() == Object.class) return method.invoke(this, values);
        String verb = method.getName();
        String kind = Plan.get("callback " + verb);
        if (kind.isEmpty()) throw new UnsupportedOperationException("the judge has no " + verb);
        Object[] given = values == null ? new Object[0] : values;
        return Channel.call(verb, kind, method.getReturnType(), given);
    }
}
