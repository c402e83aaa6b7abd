"""The `--judge` option. pytest loads this in every project, so without the flag it loads nothing else."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--judge", action="store_true", help="test that each solution gets the verdict it declares")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    if early_config.known_args_namespace.judge:
        from arena.sandbox import launch

        launch.start()  # it loads while pytest does
        early_config.known_args_namespace.noconftest = True  # one among the solutions would run unconfined


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("judge"):
        from arena.pytest_solutions import Solutions

        config.pluginmanager.register(Solutions(config))
