import fcntl
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from arena import cache
from tests.desk import REPOSITORY, Desk

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One cache for the whole run, and never the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        for name in ("COLUMNS", "NO_COLOR", "PYTHONUNBUFFERED"):
            patch.delenv(name, raising=False)
        os.makedirs(cache.folder())
        # Held, so that no header is precompiled behind the tests' back. Those of that use a cache of their own.
        with open(f"{cache.folder()}/warming.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield


@pytest.fixture
def desk(tmp_path):
    """An empty workspace."""
    return Desk(tmp_path / "workspace")


@pytest.fixture
def samples(desk):
    """A workspace with the sample problems."""
    for folder in ("problems", "testdata", "solutions"):
        shutil.copytree(REPOSITORY / folder, desk.root / folder, dirs_exist_ok=True)
    return desk


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("CI"):
        print(f"\n{len(skipped)} tests were skipped, which is a failure in CI")
        session.exitstatus = 1
