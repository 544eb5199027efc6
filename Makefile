PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PACKAGING := pyproject.toml lib/requirements.txt sim/requirements.txt
# -P keeps the checkout off the front of sys.path, where code.py would shadow `code`.
RUN := $(BIN)/python -P
export FIRMWARE

.PHONY: play test lint pictures bench setup-firmware test-firmware test-firmware-long \
	bench-players bench-firmware web test-web lint-web web-picture bench-web dist \
	hardware-tools hardware hardware-check

play: $(VENV)/play.stamp
	$(BIN)/spit-sim $(ARGS)

test: $(VENV)/dev.stamp
	$(BIN)/pytest -n auto --dist worksteal

lint: $(VENV)/lint.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

pictures: $(VENV)/dev.stamp
	$(BIN)/pytest tests/game/test_screens.py --update-pictures
	$(RUN) -m sim.window.pictures docs/images
	mkdir -p build
	$(BIN)/spit-sim --headless --south rung8 --north rung8 --seed 175 --until 21.2 --record build/game.json
	$(BIN)/spit-sim --replay build/game.json --gif docs/images/game.gif --gif-from 10.5

bench: $(VENV)/dev.stamp
	$(RUN) -m sim.bench.fairness

bench-players: $(VENV)/dev.stamp
	$(RUN) -m sim.bench.players $(ARGS)

setup-firmware: $(VENV)/dev.stamp
	$(BIN)/spit-sim setup-firmware

test-firmware: setup-firmware
	$(BIN)/pytest -n auto -m firmware

test-firmware-long: setup-firmware
	$(BIN)/pytest -m firmware_long

bench-firmware: setup-firmware
	$(RUN) -m sim.bench.firmware $(ARGS)

web: $(VENV)/play.stamp
	$(BIN)/spit-sim web $(ARGS)

test-web: $(VENV)/web.stamp
	$(BIN)/pytest -n 2 -m web tests/web

lint-web: node_modules/.package-lock.json
	npm run --silent lint

web-picture: $(VENV)/web.stamp
	$(RUN) -m sim.bench.web.picture docs/images/web.png

bench-web: $(VENV)/web.stamp
	$(RUN) -m sim.bench.web

dist: $(VENV)/dev.stamp
	$(RUN) -m sim.dist dist

hardware-tools:
	$(MAKE) -C hardware tools

hardware:
	$(MAKE) -C hardware all

hardware-check:
	$(MAKE) -C hardware check

$(BIN)/python:
	@$(PYTHON) -I -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Spit needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -I -m venv $(VENV)

$(VENV)/play.stamp: $(PACKAGING) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/dev.stamp: $(PACKAGING) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/play.stamp

$(VENV)/web.stamp: $(VENV)/dev.stamp
	$(BIN)/pip install --quiet --editable '.[web]'
	touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

# Tells mypy the Pico's pins. The stubs' own command for this, circuitpython_setboard, needs 3.13 or older.
$(VENV)/lint.stamp: $(VENV)/dev.stamp
	cd $(VENV)/lib/python*/site-packages && \
		cp board_definitions/raspberry_pi_pico/__init__.pyi board-stubs/__init__.pyi
	touch $@
