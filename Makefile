# Needs only Python 3.11 or later. uv is installed into .tools/, and the locked dependencies into .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: run share demo test test-slow browsers lint lint-web bench clean

run: .venv/.run
	$(BIN)/storyfold serve $(ARGS)

share: .venv/.run
	$(BIN)/storyfold serve --share $(ARGS)

demo: .venv/.run
	$(BIN)/storyfold demo $(ARGS)

# Three workers fill two cores, since many of these tests wait on a server or a timeout.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal -m 'not slow' $(ARGS)

test-slow: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal -m slow $(ARGS)

# A whole session of each game. It needs Firefox, WebKitWebDriver and Xvfb.
browsers: .venv/.dev
	BROWSER_ENGINE=firefox $(BIN)/pytest tests/browser/test_*_session.py $(ARGS)
	BROWSER_ENGINE=webkit $(BIN)/pytest tests/browser/test_*_session.py $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# These need Node.js as well.
lint-web: .venv/.dev node_modules
	npm run --silent check

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

clean:
	rm -rf .venv .tools node_modules

node_modules: package-lock.json
	npm ci --silent
	touch $@

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

.venv/.run: uv.lock | $(UV)
	$(UV) sync --quiet --locked --compile-bytecode --inexact --no-dev --python $(PYTHON)
	touch $@

.venv/.dev: uv.lock | $(UV)
	$(UV) sync --quiet --locked --compile-bytecode --python $(PYTHON)
	touch $@
