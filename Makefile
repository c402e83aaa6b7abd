PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test bench

run: .venv/installed
	@tools/require g++ libseccomp
	@$(BIN)/python -m compileall -q arena
	$(BIN)/python judge.py solutions/LambChop/LambChop.cpp

test: .venv/installed-for-tests
	@tools/require g++ javac libseccomp git chromium
	@$(BIN)/python -m compileall -q arena
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

bench: .venv/installed-for-tests
	$(BIN)/python -m benchmarks $(SUITES)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11" * (sys.version_info < (3, 11)) or 0)'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || tools/require python3-venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-for-tests: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[test]'
	@touch $@ .venv/installed
