package judge_runner;

import java.io.IOException;

/** Lets one JVM play further games, for as long as each goes as it would in a new one. */
final class Series {
    /** Thrown through the solution's code when the judge has ended its game. */
    static final class Stop extends Error {}

    static boolean stopped;
    private static boolean isLaterGame;
    private static boolean watchesHashes;
    private static long lastThread;

    static boolean isWanted() {
        return Plan.get("way").equals("series") && !Plan.get("classes").isEmpty();
    }

    /** Called for a single game too, so that a solution's threads have the same numbers. */
    static void begin() {
        madeThreads();
    }

    static void enterSolution() {
        watchesHashes = isLaterGame;
        excuseHashes();
    }

    /** The judge has ended the game, or the runner is about to describe its crash. */
    static void leaveSolution() {
        check();
        watchesHashes = false;
    }

    /** The hashes taken since the last check were the runner's own, and do not count. */
    static void excuseHashes() {
        if (watchesHashes) IdentityHashes.mark();
    }

    /** Ends the JVM if a later game may have gone otherwise than it would in a new one. */
    static void check() {
        if (watchesHashes && (IdentityHashes.wereTaken() || madeThreads())) playAgainAsFirst();
    }

    /** Compiled code may throw without a trace, and a message may name the class loader. */
    static void checkCrash(Throwable error) {
        boolean namesLoader = String.valueOf(error.getMessage()).contains(" loader ");
        if (isLaterGame && (error.getStackTrace().length == 0 || namesLoader)) playAgainAsFirst();
    }

    /** The judge plays a later game that kills its process again, in a new one. */
    private static void playAgainAsFirst() {
        Runtime.getRuntime().halt(1);
    }

    /** Tells the judge that the game is over, unless no other can follow it here. */
    static boolean goOn() {
        if (!isWanted() || !Calls.begun) return false;
        leaveSolution();
        if (madeThreads() || !streamsAreOpen()) return false;
        stopped = false;
        isLaterGame = true;
        Channel.write("!end");
        return true;
    }

    /** Whether a thread was made since the last call. The JVM numbers them, started or not. */
    private static boolean madeThreads() {
        long expected = lastThread + 1;
        lastThread = new Thread("").getId();
        return lastThread != expected;
    }

    private static boolean streamsAreOpen() {
        try {
            System.in.available();
        } catch (IOException closed) {
            return false;
        }
        System.out.flush();
        System.err.flush();
        return !System.out.checkError() && !System.err.checkError();
    }
}
