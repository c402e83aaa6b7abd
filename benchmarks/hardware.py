"""What the figures were measured on."""

import os
import platform
import re
import subprocess
from pathlib import Path

CORES = len(os.sched_getaffinity(0))


def describe() -> str:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    memory_gb = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    compiler = subprocess.check_output(["g++", "-dumpfullversion"], text=True).strip()
    javac = subprocess.check_output(["javac", "-version"], text=True).strip()
    return (
        f"{model[1] if model else platform.machine()}, {CORES} cores, {memory_gb:.0f} GB, "
        f"Linux {platform.release().partition('-')[0]}, Python {platform.python_version()}, g++ {compiler}, {javac}"
    )
