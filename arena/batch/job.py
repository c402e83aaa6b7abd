"""Judges every submission that the results file does not have a standing verdict for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import lru_cache, partial

from arena import cache
from arena.batch import submissions
from arena.batch.results import Results, Row
from arena.batch.submissions import Submission
from arena.batch.tasks import Prepared, Task, blank_row, judged, refused
from arena.judging.discovery import Finder
from arena.judging.options import Options
from arena.judging.parallel import each
from arena.languages.source import SOURCE_LIMIT, recognise
from arena.model.errors import InputError
from arena.model.verdict import Verdict
from arena.workspace.layout import Workspace
from arena.workspace.problems import load_problem, problem_name, require_cases

_PROBLEMS_HELD = 64
Executor = Callable[[Iterable[Task], Options], Generator[Row, None, None]]


class Summary:
    def __init__(self) -> None:
        self.verdicts: dict[str, Counter[str]] = defaultdict(Counter)  # by problem; "" has the unrecognised
        self.ids: dict[str, None] = {}  # in the order of the input
        self.judged = self.reused = self.bad_lines = 0


def locally(tasks: Iterable[Task], options: Options) -> Generator[Row, None, None]:
    """A submission a core, so that one's build overlaps another's runs."""
    return each(judged, tasks, options)


class Batch:
    def __init__(
        self, workspace: Workspace, results: Results, options: Options, on_error: Callable[[str], None]
    ) -> None:
        self._workspace, self._results, self._on_error = workspace, results, on_error
        self._options = options._replace(first_failure=True)
        self._finder = Finder(workspace)
        self._prepared = lru_cache(_PROBLEMS_HELD)(partial(_prepare, workspace))
        self._told: set[str] = set()
        self.summary = Summary()

    def run(self, files: list[str], problem: str | None, execute: Executor) -> Summary:
        """`problem` names the problem of all."""
        with closing(execute(self._tasks(files, problem), self._options)) as rows:
            for row in rows:
                self._record(row)
        self._results.tidy(self.summary.ids)
        return self.summary

    def _record(self, row: Row) -> None:
        self._results.put(row)
        self.summary.judged += 1
        self.summary.verdicts[row["problem"] or ""][row["verdict"]] += 1
        if row["verdict"] == Verdict.IE and row["message"] not in self._told:
            self._told.add(row["message"])
            self._on_error(f"IE for {row['id']}: {row['message']}")

    def _tasks(self, files: list[str], problem: str | None) -> Iterator[Task]:
        summary = self.summary
        for submission in submissions.read(files):
            try:
                if isinstance(submission, InputError):
                    raise submission
                if (identity := str(submission.id)) in summary.ids:
                    raise InputError(
                        f"{submission.origin}: the id '{identity}' was used before; this one is not judged"
                    )
                work = self._work(submission, problem)
            except InputError as error:
                summary.bad_lines += 1
                self._on_error(str(error))
                continue
            summary.ids[identity] = None
            earlier = self._results.get(identity)
            if earlier and self._stands(earlier, work.blank if isinstance(work, Task) else work):
                summary.reused += 1
                summary.verdicts[earlier["problem"] or ""][earlier["verdict"]] += 1
            elif isinstance(work, Task):
                yield work
            else:
                self._record(work)
            if self._options.pulse:
                self._options.pulse()

    def _stands(self, earlier: Row, now: Row) -> bool:
        complete = earlier["passed"] is not None or not self._options.all
        return bool(earlier["fingerprint"] == now["fingerprint"] and earlier["verdict"] != Verdict.IE and complete)

    def _work(self, submission: Submission, named: str | None) -> Task | Row:
        """A task, or the row of one that cannot be run. Raises InputError if its line names no known problem."""
        options = self._options
        solution = recognise(submission.path, submission.language, submission.content)
        try:
            name = named or (submission.problem and problem_name(self._workspace.problem_file(submission.problem)))
        except InputError as error:
            raise InputError(f"{submission.origin}: {error}") from None
        refusal = ""
        if len(submission.content) > SOURCE_LIMIT:
            refusal = f"the source is larger than the limit of {SOURCE_LIMIT >> 20} MB"
        try:
            name = name or self._finder.problem_of(solution)
        except InputError as error:
            refusal = refusal or str(error)
        prepared = self._prepared(name) if name else None
        if isinstance(prepared, str):
            return refused(
                blank_row(submission.id, None, solution.language, "") | {"problem": name}, Verdict.IE, prepared
            )
        if not refusal and not solution.code.strip():
            refusal = "the source is empty"
        conditions = repr((options.seconds, options.megabytes, options.sanitize, solution.language))
        conditions += "" if options.confined else " unconfined"
        fingerprint = cache.key(submission.content, prepared.digest if prepared else "", conditions)
        blank = blank_row(submission.id, prepared.problem if prepared else None, solution.language, fingerprint)
        return Task(blank, solution, prepared) if prepared and not refusal else refused(blank, Verdict.CE, refusal)


def _prepare(workspace: Workspace, name: str) -> Prepared | str:
    """The problem, or what is wrong with it."""
    try:
        problem = load_problem(workspace, name)
        require_cases(problem)
    except InputError as error:
        return str(error)
    return Prepared(problem)
