"""Runs a batch's tasks on Dask workers, which share no disk with us.

Each task is sent to one worker, chosen here: only we know which workers have proved unable to judge which language.
"""

import logging
import pickle
import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from distributed import Client

from arena.batch.results import Row
from arena.batch.tasks import Prepared, Task, attempt, refused
from arena.judging.doctor import language_trouble
from arena.judging.options import Options
from arena.model.errors import InputError, JudgeError
from arena.model.verdict import Verdict

_CONNECT_SECONDS, _WAIT_FOR_WORKERS_SECONDS, _LOOK_SECONDS = 10, 60, 0.5
_QUEUED_A_THREAD = 3
_TRIES = 2  # on each worker, before it is taken to lack something
_MOST_LOSSES = 3


def on_cluster(address: str, tasks: Iterable[Task], options: Options) -> Generator[Row, None, None]:
    for name in ("distributed", "distributed.client"):  # Dask gives the second a level of its own
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        kind = JudgeError if isinstance(error, OSError) else InputError
        hint = "; check the files that Dask's TLS settings name" * isinstance(error, FileNotFoundError)
        raise kind(f"cannot reach a Dask scheduler at {address}: {error}{hint}") from None
    with client:
        yield from _Dispatcher(client, options).run(iter(tasks))


class _Sent(NamedTuple):
    task: Task
    worker: str
    failures: tuple[str, ...]  # the workers that could not judge it, with repeats
    losses: int


class _Dispatcher:
    def __init__(self, client: Any, options: Options) -> None:
        self._client, self._pulse = client, options.pulse
        self._options = options._replace(jobs=1, pulse=None, hidden=())
        self._threads: dict[str, int] = {}  # of the workers that have this release of the judge
        self._seen: set[str] = set()
        self._unable: dict[tuple[str, str], str] = {}  # why, by worker and language
        self._problems: dict[str, Any] = {}
        self._sent: dict[Any, _Sent] = {}
        self._load = Counter[str]()
        self._waiting: deque[_Sent] = deque()
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._looked = self._had_workers = time.monotonic()

    def run(self, tasks: Iterator[Task]) -> Iterator[Row]:
        self._look_around()
        while True:
            while len(self._waiting) + len(self._sent) < _QUEUED_A_THREAD * max(1, sum(self._threads.values())):
                if (task := next(tasks, None)) is None:
                    break
                self._waiting.append(_Sent(task, "", (), 0))
            if not self._waiting and not self._sent:
                return
            while self._waiting and self._threads:
                yield from self._send(self._waiting.popleft())
            try:
                yield from self._receive(self._finished.get(timeout=0.1 if self._sent or self._waiting else 0))
            except Empty:
                if self._pulse:
                    self._pulse()
            if time.monotonic() - self._looked > _LOOK_SECONDS:
                self._look_around()

    def _send(self, item: _Sent) -> Iterator[Row]:
        task, language = item.task, item.task.solution.language
        able = [worker for worker in self._threads if (worker, language) not in self._unable]
        if not able or item.losses >= _MOST_LOSSES:
            reason = (
                "workers were lost while they judged it" if able else self._unable[next(iter(self._threads)), language]
            )
            yield refused(task.blank, Verdict.IE, f"no worker could judge it: {reason}")
            return
        worker = min(able, key=lambda worker: self._load[worker] / self._threads[worker])
        digest = task.prepared.digest
        if digest not in self._problems:
            # A task and not scattered data, so that the scheduler can make it again when its worker is lost.
            self._problems[digest] = self._client.submit(
                bytes, pickle.dumps(task.prepared.problem), key=f"problem-{digest}"
            )
        order = pickle.dumps((task.blank, task.solution, digest, self._options))
        future = self._client.submit(judge_on_worker, order, self._problems[digest], workers=[worker], pure=False)
        self._sent[future] = item._replace(worker=worker)
        self._load[worker] += 1
        future.add_done_callback(self._finished.put)

    def _receive(self, future: Any) -> Iterator[Row]:
        if not (item := self._sent.pop(future, None)):
            return
        self._load[item.worker] -= 1
        try:
            outcome = future.result(timeout=_CONNECT_SECONDS)
        except Exception:  # whatever Dask raises for a lost worker or task
            self._waiting.append(item._replace(losses=item.losses + 1))
            return
        failures = (*item.failures, item.worker)
        if isinstance(outcome, str):
            if failures.count(item.worker) >= _TRIES:
                self._unable[item.worker, item.task.solution.language] = outcome
        elif outcome["verdict"] != Verdict.IE or len(failures) >= _TRIES:
            yield outcome
            return
        self._waiting.append(item._replace(failures=failures))

    def _look_around(self) -> None:
        """Take on new workers, and take back what was sent to lost ones."""
        try:
            threads: dict[str, int] = self._client.nthreads()
            new = list(threads.keys() - self._seen)
            releases = self._client.run(version, "arena-judge", workers=new, on_error="ignore") if new else {}
        except Exception as error:
            raise JudgeError(f"lost the Dask scheduler ({error}); the same command goes on from here") from None
        self._seen.update(new)
        fit = {*self._threads, *(worker for worker, release in releases.items() if release == version("arena-judge"))}
        self._threads = {worker: count for worker, count in threads.items() if worker in fit}
        for future, item in list(self._sent.items()):
            if item.worker not in self._threads:
                del self._sent[future]
                self._waiting.append(item._replace(losses=item.losses + 1))
        self._looked = time.monotonic()
        if self._threads:
            self._had_workers = self._looked
        elif self._looked - self._had_workers > _WAIT_FOR_WORKERS_SECONDS:
            raise JudgeError(f"the cluster has no worker with arena-judge {version('arena-judge')}; start one")


_held: dict[str, Prepared] = {}  # on a worker: problems by digest, the most recently used last


def judge_on_worker(order: bytes, problem: bytes) -> Row | str:
    """The row, or why this machine can judge nothing in its language."""
    blank, solution, digest, options = pickle.loads(order)
    known = _held.pop(digest, None)
    prepared = _held[digest] = known or Prepared(pickle.loads(problem))
    if len(_held) > 64:
        _held.pop(next(iter(list(_held))), None)
    try:
        return attempt(Task(blank, solution, prepared), options)
    except (JudgeError, InputError) as error:
        return language_trouble(solution.language, options) or refused(blank, Verdict.IE, str(error))
