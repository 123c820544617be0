import io
import json
import os
import subprocess
import sys

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command

from conversations.models import Conversation, Event
from policies.audit import COMMAND_LINE
from routing.rulebook.exchange import to_yaml


@pytest.fixture
def run(monkeypatch):
    def run(command, given, output):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        call_command(command, stdout=output)

    return run


def lines_of(output):
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_ask_answers_line_for_line_and_journals_nothing(shop, run):
    given = '{"text": "How long is the warranty?", "id": 7}\n\n{"text": "My charger has caught fire"}\n'

    run("ask", given, output := io.StringIO())

    warranty, blank, fire = lines_of(output)
    assert warranty.pop("reply").startswith("Electronics")
    assert warranty == {
        "choices": [],
        "topics": ["warranty"],
        "emotion": "neutral",
        "harm": "none",
        "handoff": False,
        "events": [],
        "model_calls": 0,
    }
    assert blank == {"error": "line 2: blank"}
    assert (fire["harm"], fire["handoff"]) == ("acute", True)
    assert not Conversation.objects.exists()
    assert not Event.objects.exists()


def test_a_bad_line_is_named_and_the_rest_are_answered(run):
    given = 'not json\n{"text": "{{HOURS}}", "lang": "en", "slots": ["HOURS"], "required": null}\n'

    with pytest.raises(CommandError, match="1 line"):
        run("check_draft", given, output := io.StringIO())

    bad, good = lines_of(output)
    assert bad["error"].startswith("line 1: Invalid JSON")
    assert good == {"ok": True, "reasons": []}


def test_ask_before_setup_says_what_to_do(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "supportbot.settings", "DATABASE_URL": ""}
    env = os.environ | settings | {"SUPPORTBOT_DATA_DIR": str(tmp_path)}

    result = subprocess.run([sys.executable, "manage.py", "ask"], input=b"", env=env, capture_output=True)

    assert result.returncode == 1
    assert b"manage.py setup" in result.stderr
    assert b"Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("command", "logged"),
    [
        ("import_rules rules.yaml", "Replaced the draft rules."),
        ("import_table products goods.csv", "Imported “goods.csv” into products."),
        ("add_language es", "Approved translations"),
        ("setup --pack shop", "Installed the starter pack"),
    ],
)
def test_a_command_that_changes_something_is_in_the_audit_log(shop, tmp_path, monkeypatch, command, logged):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.yaml").write_text(to_yaml(shop.book))
    (tmp_path / "goods.csv").write_text("sku,name,price\nK-1,Kettle,20\n")

    call_command(*command.split(), stdout=io.StringIO(), stderr=io.StringIO())

    last = LogEntry.objects.latest("pk")
    assert logged in last.change_message
    assert last.user.username == COMMAND_LINE


def test_setup_with_a_pack_still_makes_the_first_administrator(db):
    call_command("setup", pack="base", stdout=(said := io.StringIO()))

    assert "Username: admin" in said.getvalue()
