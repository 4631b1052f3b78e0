# Each target sets up what it needs in .venv. Flags for the server go in ARGS: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin
TYPESCRIPT := tests/clients/typescript
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# The tests start many processes, and each would compile the same modules again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install run dev test vitest pytest quick lint wheels lowest bench openapi

install: .venv/run-ready
	@[ "$$(command -v tableside)" -ef $(BIN)/tableside ] || \
		echo "For the tableside command, run this in each terminal: . '$(CURDIR)/$(BIN)/activate'"

run: install
	@exec $(BIN)/tableside serve $(ARGS)

# Builds the app again whenever one of its files is saved.
dev: .venv/dev-ready node_modules/.ready
	@npx vite build --watch & trap "kill $$!" EXIT; TABLESIDE_RELOAD_PWA=on $(BIN)/tableside serve $(ARGS)

test: lint vitest pytest

vitest: node_modules/.ready
	npm test

pytest: .venv/dev-ready node_modules/.ready
	$(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

# Leaves out browsers, database servers and whatever else calls `takes_long` in tests/support.
quick: .venv/dev-ready node_modules/.ready
	$(BIN)/pytest --quick --numprocesses 2 --dist loadfile --no-loadscope-reorder -q -rfE $(ARGS)

lint: .venv/dev-ready node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if [ -f node_modules/.ready ]; then npm run check; \
	else echo "Skipped the PWA's type check and lint: npm is missing."; [ "$$CI" != true ]; fi

# Fails if a pin would need a compiler on any supported system.
wheels: .venv/dev-ready
	$(BIN)/python -m scripts.check_wheels

# Plays on the oldest release of each dependency that pyproject.toml allows.
lowest: | $(BIN)/pip
	$(BIN)/python -m venv --clear .venv/lowest
	sed -nE 's/.*"([a-z0-9-]+)(\[.*\])?>=([0-9.]+).*/\1==\3/p' pyproject.toml > .venv/lowest/pins.txt
	.venv/lowest/bin/pip install --quiet --constraint .venv/lowest/pins.txt \
		--editable ".[postgres,redis,pettingzoo]" hypothesis pytest pytest-xdist
	.venv/lowest/bin/pytest tests/api/test_whole_games.py tests/bots/test_envs.py tests/notices \
		tests/store/test_postgres.py tests/deployment/test_proxies.py tests/deployment/test_scale_out.py $(ARGS)

bench: .venv/dev-ready
	$(BIN)/python -m benchmarks.speed $(ARGS)

openapi: .venv/run-ready
	$(BIN)/python -m tableside.openapi > openapi.yaml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tableside needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Installing builds the app too: see hatch_build.py.
.venv/run-ready: pyproject.toml constraints.txt package-lock.json vite.config.ts $(shell find pwa) | $(BIN)/pip
	@echo "Installing Tableside into .venv. The first time takes about a minute."
	@$(INSTALL) --editable .
	@touch $@

.venv/dev-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-compile --editable ".[dev]"
	@touch $@ .venv/run-ready

node_modules/.ready: package-lock.json $(TYPESCRIPT)/package-lock.json
	@if command -v npm > /dev/null; then \
		npm ci --no-audit --no-fund && npm ci --no-audit --no-fund --prefix $(TYPESCRIPT) && touch $@; fi
