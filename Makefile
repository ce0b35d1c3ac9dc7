PYTHON ?= python3
BIN := .venv/bin
TYPES := frontend/src/api/schema.d.ts
BUILT := classroom/pages/built/index.html
MANAGE := $(BIN)/python manage.py

.PHONY: run test lint types bench wheel

run: .venv/installed $(BUILT)
	$(BIN)/treeroom serve $(ARGS)

test: .venv/installed $(BUILT)
	$(BIN)/python -m tests.support.chromium
	cd frontend && npm test
	$(BIN)/python -m pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/installed frontend/node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MANAGE) makemigrations --check --dry-run --settings tests.settings
	$(MAKE) --no-print-directory types TYPES=.venv/schema.d.ts
	diff -u $(TYPES) .venv/schema.d.ts
	cd frontend && npx biome ci && npx tsc

# The frontend's API types, from the server's OpenAPI document.
types:
	$(MANAGE) spectacular --settings tests.settings --fail-on-warn --format openapi-json --file .schema.json
	frontend/node_modules/.bin/openapi-typescript .schema.json --default-non-nullable=false -o $(TYPES)
	rm .schema.json

bench: .venv/installed $(BUILT)
	set -e; for file in tests/benchmarks/bench_$(or $(ONLY),*).py; do \
		$(BIN)/python -m tests.benchmarks.$$(basename $$file .py); done

wheel: .venv/installed
	$(BIN)/python -m hatchling build -t wheel

.venv/installed: requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	cd frontend && npm ci --ignore-scripts

$(BUILT): frontend/node_modules/.package-lock.json $(wildcard frontend/*.*) $(shell find frontend/src fixtures/pictures)
	cd frontend && npm run build
