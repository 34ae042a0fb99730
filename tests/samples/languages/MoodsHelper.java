package course.week3;

public class MoodsHelper {
    static void fail() {
        throw new IllegalStateException("from the helper"); // helper
    }
}
