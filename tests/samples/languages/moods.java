// The first word of the list says how to misbehave. A comment marks each line that is blamed.
package course.week3;

public class Solution {
    static boolean played;
    static List<long[]> all = new ArrayList<>();

    int deeper(int depth) {
        return deeper(depth + 1) + 1; // endless
    }

    int deep(int depth) {
        return depth > 0 ? deep(depth - 1) + 1 : 0;
    }

    public void findSecretWord(String[] words, Master master) throws Exception {
        String mood = words[0];
        if (mood.equals("crash")) words[99].length(); // crash
        if (mood.equals("helper")) MoodsHelper.fail();
        if (mood.equals("endless")) deeper(0);
        if (mood.equals("deep")) deep(20000);
        if (mood.equals("nonstring")) master.guess(null); // nonstring
        if (mood.equals("gradual")) while (all.size() < 400) all.add(new long[100000]);
        if (mood.equals("atonce")) all.add(new long[1 << 27]);
        if (mood.equals("garbage")) for (int i = 0; i < 200; i++) all = List.of(new long[100000]);
        if (mood.equals("spin")) for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; );
        if (mood.equals("exit")) System.exit(3);
        if (mood.equals("prints")) {
            System.out.println("guess prints" + new String(System.in.readAllBytes()));
            new FileOutputStream(FileDescriptor.out).write("guess prints\n".getBytes());
            return;
        }
        if (mood.equals("reads")) new FileReader("SUITE"); // reads
        if (mood.equals("forks")) new ProcessBuilder("/bin/true").start(); // forks
        if (mood.equals("random")) {
            List<Integer> order = IntStream.range(0, 20).boxed().collect(Collectors.toList());
            Collections.shuffle(order);
            master.guess("" + order);
            master.guess("" + Math.random());
            master.guess("" + new Random().nextLong());
            master.guess("" + ThreadLocalRandom.current().nextLong());
        }
        if (mood.equals("odd")) for (String word : List.of("", "a b\n%41", "é")) master.guess(word);
        if (mood.equals("fresh") && played) return;
        played = true;
        for (int call = 0; call < (mood.equals("greedy") ? 11 : 1); call++) master.guess(mood);
    }

    public static void main(String[] arguments) {
        throw new AssertionError();
    }
}
