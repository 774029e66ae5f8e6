PYTHON ?= python$(file < .python-version)
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --no-compile --constraint requirements.txt --editable
unexport PYTHONDONTWRITEBYTECODE # nothing is compiled ahead, so each process would compile Django

.PHONY: run test lint browser

run: .venv/run
	$(BIN)/clinkg serve $(if $(PORT),--port $(PORT))

test: .venv/dev browser
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses=2 --dist=loadfile -m "not alone"
	$(BIN)/pytest -m alone tests/journeys/test_browser.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Any Chromium on PATH will do. Failing that, Debian's where we may install it, or Playwright's own.
browser: .venv/dev
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install chromium

$(BIN)/pip: .python-version
	$(PYTHON) -m venv --clear .venv

.venv/run: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing into .venv. PyTorch is large, so the first time takes minutes."
	$(INSTALL) .
	@touch $@

.venv/dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) ".[dev]"
	@touch $@ .venv/run
