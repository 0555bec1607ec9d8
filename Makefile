# make play            build the site and serve it (PORT=8740)
# make dev             the same, and the open page follows each saved change
# make test-core       run the core's tests, which need no built site, browser or Node
# make test            run all but the slow tests (JOBS=4 at a time; ARGS goes to pytest)
# make test-slow       run the slow tests
# make test-browsers   run the browser tests in Firefox and WebKit
# make check           check style, types, import direction and the CSS
# make locales         bring locales/*.po up to date with the English, and count what is missing
# make site            build the static site into dist/
# make wheel           build the package into build/packages/
# make bench           print the benchmark table (ARGS=--help for its options)

PYTHON ?= python3
# A browser test waits for much of its time, so four keep two cores busy.
JOBS ?= 4
ENGINES ?= firefox webkit

BIN := .venv/bin
TOOLS := .venv/installed
CSS_TOOLS := .ci/css/node_modules/installed
# Left to find its plug-ins, pytest would compile all of Hypothesis afresh in every worker.
PYTEST := $(BIN)/python -m pytest --disable-plugin-autoload -p xdist \
	--numprocesses=$(JOBS) --dist=worksteal

# $(call require,PYTHON CODE,MESSAGE) stops with the message unless the code runs.
require = $(if $(shell $(PYTHON) -c '$(1); print(1)' 2>/dev/null),,$(error $(2)))
NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit()
NO_PYTHON := Python 3.11 or newer is needed: install it, or name it with PYTHON=/path/to/python
NO_VENV := Python's venv module is needed: on Debian or Ubuntu, run `sudo apt install python3-venv`

.PHONY: play dev test-core test test-slow test-browsers check locales site wheel bench
.PHONY: browser-tests-ready chromium python

play: site
	@$(PYTHON) -m simon_site --no-browser $(if $(PORT),--port="$(PORT)")

dev: $(TOOLS)
	@$(BIN)/python -m simon_site.dev $(if $(PORT),--port="$(PORT)")

test-core: $(TOOLS)
	$(PYTEST) -m "not slow" tests/core $(ARGS)

test: browser-tests-ready
	$(PYTEST) --site=dist -m "not slow" $(ARGS)

test-slow: browser-tests-ready
	$(PYTEST) --site=dist -m slow $(ARGS)

test-browsers: site $(TOOLS)
	@$(BIN)/python -m tools.browsers $(ENGINES)
	@failed=0; for engine in $(ENGINES); do \
		$(PYTEST) --site=dist --engine=$$engine $(or $(ARGS),tests/browser) || failed=1; \
	done; exit $$failed

check: $(TOOLS) $(CSS_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	.ci/css/node_modules/.bin/stylelint --config .ci/css/stylelint.config.js \
		styles.css 'static/styles/*.css'

locales: $(TOOLS)
	@$(BIN)/python -m tools.locales

# The builder needs only the standard library and Node, so playing installs no Python package.
site: python
	@$(PYTHON) -m simon_site.build

wheel: $(TOOLS)
	$(BIN)/hatchling build --target wheel --directory build/packages

bench: site $(TOOLS)
	@$(BIN)/python -m bench $(ARGS)

# On a fresh clone, the site is built while the tools and the browser are installed.
browser-tests-ready:
	@$(MAKE) --no-print-directory --jobs=2 site chromium

chromium: $(TOOLS)
	@$(BIN)/python -m tools.browsers chromium

python:
	@:$(call require,$(NEW_ENOUGH),$(NO_PYTHON))

$(TOOLS): pyproject.toml | python
	@:$(call require,import ensurepip; import venv,$(NO_VENV))
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

# These packages have a lock file of their own, so that playing does not install them.
$(CSS_TOOLS): .ci/css/package-lock.json
	cd .ci/css && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
