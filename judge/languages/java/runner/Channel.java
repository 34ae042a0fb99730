package judge_runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A module's end of the line protocol. */
final class Channel {
    private static final int LONGEST_STRING = 4096;
    private static final String DIGITS = "0123456789ABCDEF";
    private static final byte[] chunk = new byte[1 << 16];
    private static int position;
    private static int length;
    private static int latest;
    private static FileInputStream input;
    private static FileOutputStream output;

    static void open() throws ReflectiveOperationException {
        input = new FileInputStream(descriptor(3));
        output = new FileOutputStream(descriptor(4));
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        Chance.field(FileDescriptor.class, "fd").setInt(descriptor, number);
        return descriptor;
    }

    static void write(String line) {
        Series.check();
        try {
            output.write((line + "\n").getBytes(UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static String readToken() {
        StringBuilder token = new StringBuilder();
        int next = nextByte();
        while (next <= ' ') next = nextByte();
        for (; next > ' '; next = nextByte()) token.append((char) next);
        return token.toString();
    }

    /** Drops what is left of the line of the last token. */
    static void finishLine() {
        while (latest != '\n') nextByte();
    }

    /** Drops the next line if it is exactly this one. */
    static boolean skipLine(String line) {
        for (int at = 0; at <= line.length(); at++) {
            await(at + 1);
            if (chunk[position + at] != (at < line.length() ? line.charAt(at) : '\n')) return false;
        }
        position += line.length() + 1;
        return true;
    }

    private static int nextByte() {
        if (position == length) await(1);
        latest = chunk[position++];
        return latest;
    }

    /** Waits until there are this many bytes to be read. */
    static void await(int count) {
        while (length - position < count) {
            length -= position;
            System.arraycopy(chunk, position, chunk, 0, length);
            position = 0;
            try {
                int more = input.read(chunk, length, chunk.length - length);
                if (more <= 0) Runtime.getRuntime().halt(1);
                length += more;
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
    }

    static String escape(String text) {
        StringBuilder token = new StringBuilder();
        String start = text.substring(0, Math.min(text.length(), LONGEST_STRING));
        for (byte each : start.getBytes(UTF_8)) {
            if (each > ' ' && each <= '~' && each != '%') token.append((char) each);
            else token.append("%" + DIGITS.charAt(each >> 4 & 15) + DIGITS.charAt(each & 15));
        }
        return text.isEmpty() ? "%" : token.toString();
    }

    static String unescape(String token) {
        if (token.indexOf('%') < 0) return token;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < token.length() && token.length() > 1; at++) {
            if (token.charAt(at) != '%') {
                bytes.write(token.charAt(at));
            } else {
                bytes.write(Integer.parseInt(token.substring(at + 1, at + 3), 16));
                at += 2;
            }
        }
        return bytes.toString(UTF_8);
    }
}
