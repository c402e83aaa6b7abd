"""A built solution, ready to be called with any arguments."""

import os
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Self

from arena import cache
from arena.judging.options import Options
from arena.judging.outcomes import Call, interpret
from arena.judging.wording import renamed, reworded
from arena.languages import Setting, language
from arena.languages.source import Solution
from arena.model import wire
from arena.model.errors import CompileError, InputError, UnfitError
from arena.model.problem import Problem
from arena.model.types import Value
from arena.sandbox.launch import PACKAGE
from arena.sandbox.protocol import FILES, INPUT_LIMIT
from arena.sandbox.session import Session


class Runner:
    """Building it and calling it raise CompileError, in words about the user's own file."""

    def __init__(self, solution: Solution, problem: Problem, options: Options) -> None:
        self.solution, self._options = solution, options
        self._problem = problem._replace(limits=options.limits(problem))
        hidden = (*filter(None, [problem.root]), *options.hidden, PACKAGE, cache.folder(), os.path.expanduser("~"))
        setting = Setting(hidden, options.confined, options.sanitize, options.timing, options.pulse, options.meanwhile)
        try:
            job = language(solution.language).build(solution.code, self._problem, setting)
        except CompileError as error:
            raise reworded(error, self.solution, self._problem) from None
        self._session = Session(job._replace(hidden=hidden, confined=options.confined), options.width, options.pulse)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def run(self, inputs: Iterable[list[Value]]) -> Generator[Call, None, None]:
        """Call the method with each list of arguments, each in a fresh state. Close the generator to stop early."""
        with closing(self._session.run(map(self._encoded, inputs), self._options.meanwhile)) as outcomes:
            for outcome in outcomes:
                try:
                    call = interpret(outcome, self._problem)
                except UnfitError as error:
                    raise reworded(error, self.solution, self._problem) from None
                yield (
                    call._replace(
                        message=renamed(call.message.replace(f"{FILES}/", ""), self.solution),
                        output=renamed(call.output, self.solution, FILES),
                    )
                    if call.failure
                    else call
                )

    def call(self, args: list[Value]) -> Call:
        (call,) = self.run([args])
        return call

    def _encoded(self, args: list[Value]) -> bytes:
        encoded = wire.encode(self._problem.signature.kinds, args)
        if len(encoded) > INPUT_LIMIT:
            raise InputError(f"a case's arguments take more than the limit of {INPUT_LIMIT >> 20} MB")
        return encoded
