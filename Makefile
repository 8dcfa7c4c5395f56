# Every target sets up what it needs, given Python 3.11 or later.
PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))
VENV ?= .venv
BIN := $(VENV)/bin
NODE := $(VENV)/node_modules/.bin
WEB := service/chessrate/web
SCRIPTS := --print-width 100 $(WEB)/*.js $(WEB)/*/*.js
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# A process for each core. ARGS=-n0 runs the tests in one.
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-dependencies lint format openapi library catalogues test-browser test-firefox test-tooling test-contract bench fuzz lock

run: $(VENV)/.run
	exec $(BIN)/chessrate serve $(ARGS)

test: $(VENV)/.test
	$(PYTEST) $(ARGS)

# What we assume of others: the lowest versions allowed, and stock Flask in place of the lean one.
test-dependencies: $(VENV)/.test $(VENV)-oldest/.run
	PYTHONPATH=$(abspath $(VENV)-oldest) $(PYTEST) tests/api tests/files tests/server $(ARGS)
	$(PYTEST) tests/api tests/files --stock-flask $(ARGS)

# Needs npm, for the page's scripts.
lint: $(VENV)/.ci $(VENV)/.node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd tests && $(abspath $(BIN))/python -m support.patterns
	$(NODE)/oxlint --deny-warnings $(WEB)
	$(NODE)/tsc --project jsconfig.json
	$(NODE)/prettier --check $(SCRIPTS)

format: $(VENV)/.ci $(VENV)/.node
	$(NODE)/prettier --write --log-level warn $(SCRIPTS)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

openapi: $(VENV)/.run
	$(BIN)/chessrate openapi > openapi.yaml

# Writes the library's keywords and records from the request schemas.
library: $(VENV)/.test
	cd tests && $(abspath $(BIN))/python -m support.signatures

# Adds new texts to locale/*.po, untranslated, and removes those that are gone.
catalogues: $(VENV)/.test
	cd tests && $(abspath $(BIN))/python -m support.catalogues

# Uses the system's Chromium or Chrome, and otherwise fetches Playwright's.
test-browser: $(VENV)/.ci
	command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || \
		command -v google-chrome || $(BIN)/playwright install chromium
	$(PYTEST) tests/browser $(ARGS)

# The same in the system's Firefox. Its driver cannot print, go offline, set the theme, read a
# request's body or click inside another site's frame.
NOT_IN_FIREFOX := print or offline or theme or slow_answer or try_it_out or iframe
test-firefox: $(VENV)/.ci
	BROWSER_NAME=firefox $(PYTEST) tests/browser -k "not ($(NOT_IN_FIREFOX))" $(ARGS)

# Needs git, npm, nginx, systemd-analyze, and uWSGI for the same Python.
test-tooling: $(VENV)/.ci
	$(PYTEST) tests/tooling -k "not schemathesis" $(ARGS)

test-contract: $(VENV)/.ci
	$(PYTEST) tests/tooling -k schemathesis $(ARGS)

# Needs Linux and wrk.
bench: $(VENV)/.test $(VENV)-peer/.bench
	cd tests && $(abspath $(BIN))/python -m benchmarks --peer $(abspath $(VENV)-peer) $(ARGS)

fuzz: $(VENV)/.test
	cd tests && $(abspath $(BIN))/python -m support.fuzz $(ARGS)

# Needs uv. ARGS=--upgrade moves the pins on.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(ARGS)
lock:
	$(LOCK) pyproject.toml -o requirements/run.txt
	$(LOCK) pyproject.toml --resolution lowest-direct -o requirements/oldest.txt
	for name in test ci bench; do $(LOCK) requirements/$$name.in -o requirements/$$name.txt; done

$(VENV)/pyvenv.cfg $(VENV)-peer/pyvenv.cfg:
	$(if $(PYTHON),,$(error No Python 3.11 or later was found. Name one with PYTHON=/path/to/python))
	$(PYTHON) -m venv $(@D) || { rm -f $@; exit 1; }

$(VENV)/.uv: $(VENV)/pyvenv.cfg requirements/ci.txt
	$(PIP) --constraint requirements/ci.txt uv
	touch $@

$(VENV)/.run: $(VENV)/pyvenv.cfg requirements/run.txt pyproject.toml
	$(PIP) -r requirements/run.txt
	$(PIP) --no-deps --editable .
	$(BIN)/python -m compileall -q service
	touch $@

$(VENV)/.test: $(VENV)/.run requirements/test.txt
	$(PIP) -r requirements/test.txt
	touch $@

$(VENV)/.ci: $(VENV)/.test requirements/ci.txt
	$(PIP) -r requirements/ci.txt
	touch $@

$(VENV)/.node: $(VENV)/pyvenv.cfg requirements/node.txt
	npm install --silent --no-save --no-package-lock --prefix $(VENV) $$(cat requirements/node.txt)
	touch $@

$(VENV)-peer/.bench: $(VENV)-peer/pyvenv.cfg requirements/bench.txt
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r requirements/bench.txt
	touch $@

# Only the run-time packages, which PYTHONPATH puts before the pinned ones.
$(VENV)-oldest/.run: $(VENV)/pyvenv.cfg requirements/oldest.txt
	rm -rf $(@D)
	$(PIP) --target $(@D) -r requirements/oldest.txt
	touch $@
