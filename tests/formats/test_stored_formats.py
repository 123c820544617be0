"""What a release stored must open in every later one."""

import json
import lzma
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import call_command

from benchmarks.drill.install import Install
from routing.packs import pack_version
from routing.rulebook.draft import read_draft
from routing.rulebook.validation import problems
from tests.formats.make import DATABASES, EXPORTS, FORMATS, OPERATOR_REPLY, SECRET_KEY


@pytest.mark.parametrize("number", FORMATS)
def test_a_stored_database_migrates_shows_its_dialogues_and_answers_what_it_owed(tmp_path, number):
    path = tmp_path / "stored.sqlite3"
    path.write_bytes(lzma.decompress(DATABASES[number].read_bytes()))
    with closing(sqlite3.connect(path)) as stored, stored:
        stored.execute(
            "UPDATE policies_phrase SET wording = json_set(wording, '$.en', 'Ahoy!') WHERE key = 'greeting'"
        )
        stored.execute(
            "UPDATE routing_revision SET engine = x'504b0304', "
            "rulebook = json_set(rulebook, '$.phrases.greeting.wording.en', 'Ahoy!')"
        )
    settings = os.environ | Install(tmp_path, f"sqlite:///{path}").settings
    settings["SUPPORTBOT_SECRET_KEY"] = SECRET_KEY
    command = [sys.executable, "-m", "tests.formats.reopen"]
    seen = json.loads(subprocess.check_output(command, cwd=tmp_path, env=settings))
    assert seen["rows"]["conversations.Conversation"] == seen["traces"] == 5
    assert seen["rows"]["catalogue.Order"] > 0
    assert seen["pages"] == [200] * 6
    assert (seen["topic"], seen["operator"]) == ("payment_methods", OPERATOR_REPLY)
    assert seen["draft_is_published"]
    assert (seen["greeting"], seen["blocking"]) == (["Ahoy!", "Ahoy!"], [])
    assert seen["pack"] == pack_version("shop")
    if number == 1:
        assert seen["rows"]["routing.Revision"] == 2
    else:
        assert seen["rows"]["teaching.WayToAsk"] == seen["rows"]["telegram.TelegramBot"] == 1
    assert seen["channel"] == "jsons://example.com/alerts"


@pytest.mark.parametrize("number", FORMATS)
def test_exported_rules_import_and_could_be_published(db, tmp_path, number):
    path = tmp_path / "rules.yaml"
    path.write_bytes(lzma.decompress(EXPORTS[number].read_bytes()))
    call_command("import_rules", str(path), stdout=StringIO(), stderr=StringIO())
    book = read_draft()
    assert {"order_status", "concession"} <= set(book.topics)
    assert [problem.text for problem in problems(book) if problem.blocking] == []
