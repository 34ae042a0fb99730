"""A solution may measure itself, though /proc is shut."""

import pytest

from tests.languages.toolchains import need
from tests.support import LADDER

JAVASCRIPT = """
import assert from "assert";
import os, { userInfo } from "os";
import { memoryUsage } from "process";
import v8 from "v8";
function ladderLength(begin, end, words) {
  const before = memoryUsage();
  const kept = [Buffer.alloc(3e7, 1), new Array(2e6).fill(0.5)];
  const after = process.memoryUsage();
  for (const part of ["rss", "heapTotal", "heapUsed", "external", "arrayBuffers"]) {
    assert(after[part] > before[part] + 1e7, part);
  }
  assert(process.memoryUsage.rss() >= after.rss && kept.length);
  for (const name of ["cpuUsage", "resourceUsage", "uptime", "hrtime"]) process[name]();
  for (const name in os) if (typeof os[name] === "function" && name !== "setPriority") os[name]();
  assert(os.cpus()[0].model && userInfo().username);
  assert(v8.getHeapStatistics().used_heap_size && v8.getHeapSpaceStatistics().length);
  return 5;
}
"""
JAVA = """
import static java.lang.management.ManagementFactory.*;
class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        getOperatingSystemMXBean().getSystemLoadAverage();
        getGarbageCollectorMXBeans().get(0).getCollectionTime();
        LongStream measures = LongStream.of(
            Runtime.getRuntime().totalMemory(),
            Runtime.getRuntime().availableProcessors(),
            getMemoryMXBean().getHeapMemoryUsage().getCommitted(),
            getThreadMXBean().getCurrentThreadCpuTime(),
            getRuntimeMXBean().getUptime(),
            ProcessHandle.current().pid());
        return measures.allMatch(measure -> measure > 0) ? 5 : 0;
    }
}
"""


@pytest.mark.parametrize(
    ("suffix", "source"),
    [("mjs", JAVASCRIPT), pytest.param("java", JAVA, marks=pytest.mark.slow)],
    ids=["js", "java"],
)
def test_measuring_gives_numbers(suffix, source, play):
    need(suffix)
    [game] = play(source, LADDER, name=f"a.{suffix}")
    assert game.verdict == "AC", game
