package judge_runner;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** Ties the generators that a solution does not seed itself to the game's seed. */
public final class Chance {
    private static Random seeds;

    /** The build writes a call of this into each {@code new Random()}. */
    public static long nextSeed() {
        return seeds.nextLong();
    }

    static void begin(long seed) {
        seeds = new Random(seed);
        try {
            Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
            ((Random) field(holder, "randomNumberGenerator").get(null)).setSeed(nextSeed());
            field(Collections.class, "r").set(null, new Random(nextSeed()));
            ThreadLocalRandom.current();
            field(Thread.class, "threadLocalRandomSeed").set(Thread.currentThread(), nextSeed());
        } catch (ReflectiveOperationException error) {
            System.err.println("this JDK's own generators cannot be seeded: " + error);
        }
    }

    static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
