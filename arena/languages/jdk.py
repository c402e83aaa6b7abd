"""Running the JDK's programs."""

import os
from typing import NamedTuple

from arena import cache
from arena.languages import Setting, warming
from arena.languages.tools import find_program, run_tool
from arena.model.errors import CompileError, JudgeError
from arena.sandbox.job import SYSTEM_LIBRARIES, Job
from arena.sandbox.protocol import FILES

# One collector thread, no files in /tmp, and no reading of cgroups, which the sandbox hides.
_JVM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-UseContainerSupport", "-Xrs", "-Dfile.encoding=UTF-8")
_COMPILER = ("-XX:TieredStopAtLevel=1", "-Xmx1g", "-Xmn64m", "-Xss64m", "-Xlog:disable", "com.sun.tools.javac.Main")
# Joining strings by invokedynamic, as javac would, costs a JVM 30 ms the first time.
_OPTIONS = ("-proc:none", "-nowarn", "-Xmaxerrs", "8", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", ".")
_ARCHIVE = "javac.jsa"
_EXERCISE = b"""
import java.util.*;
public class Exercise {
    static final int[] STEPS = {1, -1};
    enum Side { LEFT, RIGHT }
    public long[] run(String[] words, int n) throws Exception {
        Map<String, List<Integer>> seen = new HashMap<>();
        for (String word : words) seen.computeIfAbsent(word + n, key -> new ArrayList<>()).add(n++ % 2 > 0 ? 1 : 2);
        Arrays.sort(words, new Comparator<String>() { public int compare(String a, String b) { return 0; } });
        do { switch (words[0].charAt(0)) { case 'a': continue; default: n--; } } while (n > 0);
        try { return seen.keySet().stream().mapToLong(String::length).toArray(); } finally { assert n < 1.5; }
    }
}
"""


class Jdk(NamedTuple):
    home: str
    version: str  # changes when the JDK does
    readable: tuple[str, ...]

    def job(self, *arguments: str) -> Job:
        return Job(command=(f"{self.home}/bin/java", *_JVM, *arguments), readable=self.readable)

    def compile(self, sources: dict[str, bytes], setting: Setting) -> dict[str, bytes]:
        """The class files, by path. An archive of javac's own classes, made in the background, halves the time."""
        key = f"javac-{self.version}"
        archive = cache.get_file(key)
        try:
            if archive:
                try:
                    return self._javac(
                        sources, setting, [f"-XX:SharedArchiveFile={FILES}/{_ARCHIVE}"], {_ARCHIVE: archive}
                    )
                except CompileError as error:
                    if ": error: " in str(error) or error.at_limit:
                        raise
            return self._javac(sources, setting, [], {})
        finally:
            if not archive:
                warming.begin(key, __name__, _EXERCISE, setting)

    def _javac(
        self, sources: dict[str, bytes], setting: Setting, flags: list[str], links: dict[str, str]
    ) -> dict[str, bytes]:
        job = self.job(*flags, *_COMPILER, *_OPTIONS, *(f"{FILES}/{name}" for name in sources))
        return run_tool(job._replace(files=sources, links=links), setting)


def find_jdk() -> Jdk:
    javac = find_program("javac")
    homes = [os.path.dirname(os.path.dirname(os.path.realpath(javac)))] if javac else []
    # A version manager's javac is a script outside any JDK; those set JAVA_HOME.
    for home in (*homes, os.environ.get("JAVA_HOME", "")):
        if home and all(os.path.exists(f"{home}/{part}") for part in ("bin/java", "bin/javac", "lib/modules")):
            # Distributions keep the JDK's own settings under /etc.
            settings = [f"/etc/{name}" for name in os.listdir("/etc") if name.startswith("java")]
            version = cache.key(cache.stamp(f"{home}/lib/modules"), *_JVM, *_COMPILER, *_OPTIONS)
            return Jdk(home, version, (*SYSTEM_LIBRARIES, home, *settings))
    raise JudgeError(
        "Java needs a JDK, 17 or later: apt install default-jdk-headless, or dnf install java-latest-openjdk-devel"
    )


def warm(source: bytes, setting: Setting) -> bytes:
    made = find_jdk()._javac({"Exercise.java": source}, setting, [f"-XX:ArchiveClassesAtExit={_ARCHIVE}"], {})
    if _ARCHIVE not in made:
        raise CompileError("this JDK makes no archives")
    return made[_ARCHIVE]
