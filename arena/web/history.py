"""What was submitted from the page, and what is being written there, in SQLite inside the workspace."""

import os
import sqlite3
import time
from threading import Lock
from typing import Any, NamedTuple

from arena.model.errors import JudgeError
from arena.model.verdict import Report
from arena.workspace.layout import Workspace
from arena.workspace.saving import save

# Step n takes a database from version n to n + 1. A released step never changes.
_MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS submissions (
        id INTEGER PRIMARY KEY, at REAL, problem TEXT, language TEXT, verdict TEXT, passed INTEGER, total INTEGER,
        time_ms REAL, message TEXT, source TEXT
    );
    CREATE INDEX IF NOT EXISTS submissions_by_problem ON submissions (problem, verdict);
    CREATE TABLE IF NOT EXISTS drafts (
        problem TEXT, language TEXT, source TEXT, at REAL, PRIMARY KEY (problem, language)
    );
    """,
)


class Past(NamedTuple):
    id: int
    at: float  # seconds since 1970
    language: str
    verdict: str
    passed: int
    total: int
    time_ms: float | None  # of the slowest case
    message: str


class History:
    """Safe to share between threads. Its methods raise JudgeError."""

    def __init__(self, workspace: Workspace) -> None:
        self._path, self._lock = workspace.path(".arena", "history.sqlite3"), Lock()
        os.makedirs(workspace.path(".arena"), 0o700, exist_ok=True)
        if not os.path.exists(ignore := workspace.path(".arena", ".gitignore")):
            save(ignore, b"*\n")
        try:
            self._database = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            ((version,),) = self._database.execute("PRAGMA user_version")
            if version > len(_MIGRATIONS):
                raise JudgeError(f"{self._path} was written by a later release of the judge")
            self._database.execute("PRAGMA journal_mode = WAL")
            for number, step in enumerate(_MIGRATIONS[version:], version + 1):
                self._database.executescript(f"BEGIN IMMEDIATE; {step} PRAGMA user_version = {number}; COMMIT;")
        except sqlite3.Error as error:
            raise JudgeError(f"cannot open {self._path}: {error}; move it away to start a new history") from None

    def _run(self, statement: str, *values: object, durable: bool = True) -> list[Any]:
        try:
            with self._lock:
                self._database.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                return self._database.execute(statement, values).fetchall()
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise JudgeError(f"{self._path}: {error}") from None

    def record(self, report: Report, source: str) -> None:
        outcome = report.verdict.value, report.passed, report.total, report.slowest_ms, report.message
        statement = "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._run(statement, time.time(), report.problem, report.language, *outcome, source)

    def submissions(self, problem: str) -> list[Past]:
        """The latest first."""
        statement = f"SELECT {', '.join(Past._fields)} FROM submissions WHERE problem = ? ORDER BY id DESC"
        return [Past(*row) for row in self._run(statement, problem)]

    def source(self, submission: int) -> str:
        return str(self._run("SELECT source FROM submissions WHERE id = ?", submission)[0][0])

    def solved(self) -> dict[str, bool]:
        """For each problem that has been tried."""
        return dict(self._run("SELECT problem, max(verdict = 'AC') FROM submissions GROUP BY problem"))

    def keep_draft(self, problem: str, language: str, source: str) -> None:
        self._run("REPLACE INTO drafts VALUES (?, ?, ?, ?)", problem, language, source, time.time(), durable=False)

    def drafts(self, problem: str) -> dict[str, str]:
        """By language, the latest first."""
        return dict(self._run("SELECT language, source FROM drafts WHERE problem = ? ORDER BY at DESC", problem))
