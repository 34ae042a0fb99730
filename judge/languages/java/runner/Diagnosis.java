package judge_runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** Tells a solution's author what an exception means, and where in their own code it arose. */
final class Diagnosis {
    private static final int MOST_FRAMES = 8;

    final Throwable error;
    String file = "";
    int line;
    String trace = "";

    Diagnosis(Throwable thrown) {
        while (isWrapper(thrown) && thrown.getCause() != null) thrown = thrown.getCause();
        error = thrown;
        List<String> paragraphs = new ArrayList<>();
        String last = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            String name = frame.getClassName();
            String inPackage = name.substring(0, name.lastIndexOf('.') + 1);
            String own = Plan.get("file " + inPackage + frame.getFileName());
            boolean runners = name.startsWith("judge_");
            if (runners || frame.getModuleName() != null) continue;
            if (own.isEmpty() || frame.getLineNumber() < 1) continue;
            String place = "File \"" + own + "\", line " + frame.getLineNumber();
            if (paragraphs.isEmpty()) {
                file = own;
                line = frame.getLineNumber();
            }
            if (place.equals(last)) {
                String note = "\n  (this call repeats)";
                if (!paragraphs.get(0).endsWith(note)) paragraphs.set(0, paragraphs.get(0) + note);
            } else if (paragraphs.size() < MOST_FRAMES) {
                String code = sourceLine(own, frame.getLineNumber());
                paragraphs.add(0, place + ", in " + frame.getMethodName() + "\n  " + code);
                last = place;
            } else {
                break;
            }
        }
        trace = String.join("\n", paragraphs);
    }

    boolean isOutOfMemory() {
        return error instanceof OutOfMemoryError && !headline().contains("native thread");
    }

    String headline() {
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return error.getClass().getSimpleName() + shorten(message, 300);
    }

    String message() {
        if (error instanceof StackOverflowError) return headline() + "\nthe recursion may never end";
        if (isScannerAtItsEnd()) {
            return headline()
                    + "\na Scanner had nothing to read; a solution's input is its arguments";
        }
        if (!headline().contains("Permission denied") && !headline().startsWith("AccessDenied")) {
            return headline();
        }
        return headline()
                + "\nthe sandbox lets a solver reach only its own files and scratch folder";
    }

    private boolean isScannerAtItsEnd() {
        StackTraceElement[] frames = error.getStackTrace();
        return error.getClass() == NoSuchElementException.class
                && frames.length > 0
                && frames[0].getClassName().equals("java.util.Scanner");
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException
                || thrown instanceof ExceptionInInitializerError;
    }

    private static String sourceLine(String file, int line) {
        // Not java.nio.file, which probes for sockets as it loads and so would be reported for it.
        try (FileInputStream source = new FileInputStream(Plan.get("folder") + "/" + file)) {
            String[] lines = new String(source.readAllBytes(), UTF_8).split("\n");
            return shorten(lines[line - 1].strip(), 160);
        } catch (IOException | RuntimeException error) {
            return "";
        }
    }

    private static String shorten(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
