import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from conversations.models import Conversation, Event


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
