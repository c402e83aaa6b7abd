"""A Dask scheduler and one worker with a thread a core, as processes of their own on loopback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks import timing
from benchmarks.bench import REPOSITORY, Bench
from benchmarks.hardware import CORES

# Even with --no-dashboard, Dask serves HTTP on every interface unless it is given this address.
_ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@dataclass(frozen=True)
class Cluster:
    address: str
    scheduler_pid: int

    def scheduler_cpu_ms(self) -> float:
        user, system = Path(f"/proc/{self.scheduler_pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


@contextmanager
def open_cluster(bench: Bench) -> Iterator[Cluster]:
    dask, folder = [sys.executable, "-m", "dask"], bench.new_folder("dask")
    environment = {**bench.environment, "PYTHONPATH": str(REPOSITORY), "DASK_TEMPORARY_DIRECTORY": str(folder)}
    with timing.running([*dask, "scheduler", "--port", "0", *_ON_LOOPBACK], folder, environment) as scheduler:
        address = timing.read_until(scheduler, r"Scheduler at:\s+(\S+)")[1]
        command = [*dask, "worker", address, "--nthreads", str(CORES), "--no-nanny", *_ON_LOOPBACK]
        with timing.running(command, folder, environment) as worker:
            timing.read_until(worker, "Registered to:")
            for process in (scheduler, worker):
                timing.discard_output(process)
            yield Cluster(address, scheduler.pid)
