"""When one of these fails: `make translations`, fill in django.po, and `make translations` again."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ("supportbot", "infra", "language", "policies", "routing", "conversations", "releases", "templates")
CATALOGUE = ROOT / "supportbot/locale/ru/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|\{+\w*\}+")

needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed.")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr


def compiled(path):
    with path.open("rb") as file:
        return {source: text for source, text in gettext.GNUTranslations(file)._catalog.items() if source}


@needs_gettext
def test_every_string_in_the_source_has_a_finished_translation(tmp_path):
    for folder in FOLDERS:
        ignored = shutil.ignore_patterns("locale", "__pycache__", "static")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    (tmp_path / "locale").mkdir()
    no_settings = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    run(sys.executable, "-m", "django", "makemessages", "-l", "ru", cwd=tmp_path, env=no_settings)

    run("msgcmp", "--no-fuzzy-matching", CATALOGUE, tmp_path / "locale/ru/LC_MESSAGES/django.po")


@needs_gettext
def test_the_compiled_catalogue_is_up_to_date(tmp_path):
    run("msgfmt", "--check-format", "-o", tmp_path / "django.mo", CATALOGUE)

    assert compiled(CATALOGUE.with_suffix(".mo")) == compiled(tmp_path / "django.mo")


def test_translations_keep_their_placeholders():
    for key, text in compiled(CATALOGUE.with_suffix(".mo")).items():
        source = key[0] if isinstance(key, tuple) else key  # A plural's key is (source, form).
        assert set(PLACEHOLDER.findall(text)) == set(PLACEHOLDER.findall(source)), source
