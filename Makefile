# The first supported Python on the PATH. Override with `make PYTHON=...`.
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null \
	&& echo $$p && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python tools/install.py
# Without bytecode, each first import is slow. A few libraries have files that do not compile.
COMPILE := { nice $(BIN)/python -m compileall -qq -j0 .venv/lib || true; } >/dev/null 2>&1
# One BLAS thread a worker: the workers already fill the cores.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n auto --maxprocesses 4

.PHONY: lab edit test test-unit test-browser setup setup-neural lint links translations site benchmark FORCE

lab: IN_BACKGROUND := &
lab: setup
	$(BIN)/textvectors lab my-course $(if $(EDITION),--edition $(EDITION))

# For authors: the tracked notebooks themselves.
edit: setup
	$(BIN)/textvectors lab .

test: setup
	$(PYTEST) tests utils app notebooks --nbval --nbval-current-env --dist loadscope $(PYTEST_OPTIONS)

test-unit: setup
	$(PYTEST) tests utils app --dist worksteal $(PYTEST_OPTIONS)

# Needs Chromium or Chrome on the PATH.
test-browser: setup site .venv/installed-browser
	$(BIN)/python -m pytest tests/browser $(PYTEST_OPTIONS)

setup: .venv/installed-dev

setup-neural: .venv/installed-neural

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy

links: setup
	$(BIN)/python tools/links.py

translations: setup
	$(BIN)/python tools/update_translations.py

site: .venv/installed-site
	$(BIN)/python tools/build_site.py

benchmark: setup
	PYTHONPATH=tools $(BIN)/python benchmarks/run.py $(ONLY)

# An environment that uv made has a Python but no pip.
$(BIN)/pip:
	@if test -x $(BIN)/python; then $(BIN)/python -m ensurepip --default-pip; \
	elif test -n "$(PYTHON)"; then $(PYTHON) -m venv .venv; \
	else echo "The course needs Python 3.11, 3.12 or 3.13, and none was found."; \
		echo "Install uv, which fetches one, and run: uv run --python 3.13 textvectors lab"; \
		exit 1; fi

# An environment holds the clone's path, so after a move it is pointed at the new one.
.venv/location: FORCE | $(BIN)/pip
	@if ! pwd -P | cmp -s - $@; then \
		$(BIN)/python -m venv --without-pip "$$(cd .venv && pwd -P)" && pwd -P > $@; fi

.venv/installed-%: pyproject.toml constraints.txt .venv/location
	@echo "Installing into .venv."
	$(INSTALL) -e ".[$*]"
	@touch $@
	@$(COMPILE) $(IN_BACKGROUND)
