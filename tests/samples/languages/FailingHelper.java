package course.week3;

public class FailingHelper {
    static void fail() {
        throw new IllegalStateException("from the helper"); // helper
    }
}
