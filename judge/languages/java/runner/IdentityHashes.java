package judge_runner;

/**
 * Notices when an object gets its identity hash, which depends on all that the thread did before.
 *
 * <p>The JVM draws these hashes from a xorshift generator, so the last four foretell the next. With
 * any other generator they always seem to have been taken, which costs only time.
 */
final class IdentityHashes {
    private static final int[] latest = new int[4];

    static void mark() {
        for (int count = 0; count < latest.length; count++) take();
    }

    /** Whether any was taken since the mark, or since the last call. */
    static boolean wereTaken() {
        int oldest = latest[0];
        int newest = latest[3];
        int hash = take();
        // A hash lacks the top bit of the generator's number.
        for (int tops = 0; tops < 4; tops++) {
            if (following(oldest | tops << 31, newest | tops >> 1 << 31) == hash) return false;
        }
        return true;
    }

    private static int following(int oldest, int newest) {
        int mixed = oldest ^ oldest << 11;
        return (newest ^ newest >>> 19 ^ mixed ^ mixed >>> 8) & Integer.MAX_VALUE;
    }

    private static int take() {
        System.arraycopy(latest, 1, latest, 0, 3);
        latest[3] = new Object().hashCode();
        return latest[3];
    }
}
