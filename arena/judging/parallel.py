"""Judges several submissions at once. The work is done by other processes, so threads are enough."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import TypeVar

from arena.judging.options import Options

T = TypeVar("T")
R = TypeVar("R")


class CancelledError(Exception):
    """Nobody wants the result any more."""


def each(work: Callable[[T, Options], R], items: Iterable[T], options: Options) -> Generator[R, None, None]:
    """Yield `work(item, options)` as each is done. Closing the generator, as on Ctrl-C, stops all at once."""
    stopped = Event()

    def pulse() -> None:
        if stopped.is_set():
            raise CancelledError
        if options.pulse:
            options.pulse()

    pending, width = iter(items), options.width
    running: set[Future[R]] = set()
    with ThreadPoolExecutor(width) as pool:
        try:
            while True:
                more = islice(pending, 2 * width - len(running))
                running |= {pool.submit(work, item, options._replace(pulse=pulse)) for item in more}
                if not running:
                    return
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)
