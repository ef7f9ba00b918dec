PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Tests and benchmarks start many processes, which should not each compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench pins

# Serve the game. Pass options like this: make run ARGS="--port 8080"
run: .venv/ready-to-run
	$(BIN)/codebreaker serve $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: .venv/ready-to-test
	@tools/system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	@tools/check-page

bench: .venv/ready-to-test
	@tools/system-packages
	$(BIN)/python -m benchmarks

# Pin the newest versions that pyproject.toml allows.
pins: .venv/ready-to-test
	$(BIN)/uv pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file requirements-dev.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Code Breaker needs Python 3.11 or later; name one with PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/ready-to-run: pyproject.toml requirements-dev.txt | $(BIN)/python
	@echo "Installing into .venv; this takes a minute, once."
	$(PIP) --constraint requirements-dev.txt --editable .
	@touch $@

.venv/ready-to-test: pyproject.toml requirements-dev.txt | $(BIN)/python
	$(PIP) --requirement requirements-dev.txt --editable .
	@touch $@ .venv/ready-to-run
