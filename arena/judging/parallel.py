"""Judges several submissions at once. The work is done by other processes, so threads are enough."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import chain, islice
from threading import Event
from typing import TypeVar

from arena.judging.options import Options
from arena.model.errors import CancelledError

T = TypeVar("T")
R = TypeVar("R")


def each(work: Callable[[T, Options], R], items: Iterable[T], options: Options) -> Generator[R, None, None]:
    """Yield `work(item, options)` as each is done, with the cores shared out among them.

    Closing the generator, as on Ctrl-C, stops all at once.
    """
    stopped = Event()

    def pulse() -> None:
        if stopped.is_set():
            raise CancelledError
        if options.pulse:
            options.pulse()

    rest, width = iter(items), options.width
    first = list(islice(rest, width))
    pending = chain(first, rest)
    shared = options._replace(pulse=pulse, jobs=width // max(1, len(first)))
    running: set[Future[R]] = set()
    with ThreadPoolExecutor(width) as pool:
        try:
            while True:
                more = islice(pending, 2 * width - len(running))
                running |= {pool.submit(work, item, shared) for item in more}
                if not running:
                    return
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)
