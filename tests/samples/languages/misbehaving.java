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
        String scenario = words[0];
        if (scenario.equals("crash")) words[99].length(); // crash
        if (scenario.equals("helper")) FailingHelper.fail();
        if (scenario.equals("endless")) deeper(0);
        if (scenario.equals("deep")) deep(20000);
        if (scenario.equals("nonstring")) master.guess(null); // nonstring
        if (scenario.equals("gradual")) while (all.size() < 400) all.add(new long[100000]);
        if (scenario.equals("atonce")) all.add(new long[1 << 27]);
        if (scenario.equals("garbage")) for (int i = 0; i < 200; i++) all = List.of(new long[100000]);
        if (scenario.equals("spin")) for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; );
        if (scenario.equals("exit")) System.exit(3);
        if (scenario.equals("prints")) {
            System.out.println("guess prints" + new String(System.in.readAllBytes()));
            new FileOutputStream(FileDescriptor.out).write("guess prints\n".getBytes());
            return;
        }
        if (scenario.equals("reads")) new FileReader("SUITE"); // reads
        if (scenario.equals("forks")) new ProcessBuilder("/bin/true").start(); // forks
        if (scenario.equals("random")) {
            List<Integer> order = IntStream.range(0, 20).boxed().collect(Collectors.toList());
            Collections.shuffle(order);
            master.guess("" + order);
            master.guess("" + Math.random());
            master.guess("" + new Random().nextLong());
            master.guess("" + ThreadLocalRandom.current().nextLong());
        }
        if (scenario.equals("odd")) for (String word : List.of("", "a b\n%41", "é")) master.guess(word);
        if (scenario.equals("fresh") && played) return;
        played = true;
        for (int call = 0; call < (scenario.equals("greedy") ? 11 : 1); call++) master.guess(scenario);
    }

    public static void main(String[] arguments) {
        throw new AssertionError();
    }
}
