PYTHON ?= python3
BIN := .venv/bin
# Else each of the many commands that the tests start would compile the judge again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint bench schemas

demo: .venv/.judge
	$(BIN)/judge compare solutions/guess-the-word/*/*.py --fresh 30 --html build/report.html

test: .venv/.test
	$(BIN)/pytest -n 4 --dist worksteal -m "not network and not slow" -q

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python benchmarks/speed.py

schemas: .venv/.judge
	$(BIN)/python -m judge.api.schemas docs/schemas

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.judge: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@
