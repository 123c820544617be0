PYTHON ?= python3
BIN := .venv/bin
CATALOGUE := supportbot/locale/ru/LC_MESSAGES/django

.PHONY: run test lint bench drill real-model translations

run: .venv/.installed
	$(BIN)/python manage.py serve

test: .venv/.installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks.replies $(ARGS)

drill: .venv/.installed-dev
	$(BIN)/python -m benchmarks.drill
	$(BIN)/python -m benchmarks.drill --embedded
	$(BIN)/python -m benchmarks.drill --telegram --messages 600 --rate 10

real-model: .venv/.installed
	PATH="$(CURDIR)/$(BIN):$$PATH" bash benchmarks/real_model.sh

# Needs GNU gettext. Fill in the new entries of django.po, run it again, and commit the .mo too.
translations: .venv/.installed
	$(BIN)/python manage.py makemessages --settings tests.settings -l ru --no-location --no-obsolete --no-wrap -i tests -i benchmarks -i build
	msgfmt --check-format --statistics -o $(CATALOGUE).mo $(CATALOGUE).po

.venv/.installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

.venv/.installed-dev: requirements-dev.txt .venv/.installed
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
