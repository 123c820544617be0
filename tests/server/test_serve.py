"""`serve` as a real process, on the test's own database."""

import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests
from django.conf import global_settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection

from benchmarks.drill.processes import free_port, wait_until
from conversations.channels.web.widget.models import Website
from conversations.models import Conversation
from routing.models import Revision
from tests.conversations.phrases import ORDINARY

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
SITE = "https://shop.example.com"
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def environment(**settings):
    name = connection.settings_dict["NAME"]
    server = urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()
    database = f"sqlite:///{name}" if connection.vendor == "sqlite" else server
    return {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "supportbot.settings",
        "DATABASE_URL": database,
        **settings,
    }


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(**settings):
    port = free_port()
    command = [*MANAGE, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment(**settings), stdout=subprocess.PIPE, text=True) as process:
        try:
            banner = ""
            while "API docs" not in banner:
                banner += (line := process.stdout.readline())
                assert line, banner
            assert is_listening(port), "The addresses were printed before they worked."
            yield process, f"http://127.0.0.1:{port}", banner
        finally:
            process.kill()


def test_one_command_serves_everything_and_stops_cleanly(transactional_db, shop, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    listed = Website.objects.create(origin="https://example.com").origin
    with serving(SUPPORTBOT_ALLOWED_ORIGINS=SITE) as (process, url, banner), requests.Session() as http:
        assert f"{url}/admin/" in banner
        assert User.objects.get().check_password(re.search(r"Password: (\S+)", banner)[1])
        for path in ("/healthz", "/admin/login/", "/api/docs/", "/api/schema/", "/static/widget.js"):
            page = http.get(url + path)
            assert (page.status_code, "script-src 'self'" in page.headers["Content-Security-Policy"]) == (
                200,
                True,
            )

        for origin, allowed in ((listed, listed), (SITE, SITE), ("https://other.example.com", None)):
            asked = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            preflight = http.options(f"{url}/api/v1/conversations/", headers=asked)
            assert preflight.headers.get("Access-Control-Allow-Origin") == allowed

        started = http.post(f"{url}/api/v1/conversations/").json()
        messages = f"{url}/api/v1/conversations/{started['id']}/messages/"
        http.headers.update(
            {"Authorization": f"Bearer {started['token']}", "Content-Type": "application/json"}
        )
        assert http.post(messages, json={"text": "x" * 70_000}).status_code == 413
        in_chunks = iter([b'{"text": "', ORDINARY.encode(), b'"}'])
        sent = http.post(messages, data=in_chunks).json()["id"]
        (reply,) = http.get(messages, params={"after": sent, "wait": 50}).json()["messages"]
        assert reply["author"] == "bot"

        Conversation.objects.update(last_seen_at=LONG_AGO)
        with ThreadPoolExecutor() as thread:
            poll = thread.submit(http.get, messages, params={"after": reply["id"], "wait": 50})
            assert wait_until(Conversation.objects.exclude(last_seen_at=LONG_AGO).exists, 120)
            assert not poll.done()
            process.terminate()
            assert process.wait(120) == 0
        assert poll.result().json()["messages"] == []


def test_a_taken_port_is_refused():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match="Try another --port"):
            call_command("serve", port=port)


def test_setup_leaves_existing_rules_and_passwords_alone(transactional_db, shop):
    first, second = StringIO(), StringIO()
    call_command("setup", stdout=first)
    call_command("setup", stdout=second)
    assert ("Password" in first.getvalue(), second.getvalue()) == (True, "")
    assert (Revision.objects.count(), User.objects.count()) == (1, 1)


def test_behind_tls_the_deployment_check_is_clean():
    settings = environment(SUPPORTBOT_PUBLIC_URL="https://support.example.com")
    check = subprocess.run(
        [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"], env=settings, capture_output=True
    )
    assert check.returncode == 0, check.stderr


@pytest.mark.parametrize(
    "name", ["DATABASE_URL", "EMAIL_URL", "SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES", "SUPPORTBOT_PROXY_COUNT"]
)
def test_a_bad_value_stops_the_start_with_a_hint_and_is_not_echoed(name):
    settings = environment(**{name: "nonsense://user:hunter2@example.com"})
    start = subprocess.run([*MANAGE, "serve"], env=settings, capture_output=True, text=True)
    assert (start.returncode, f"{name} must" in start.stderr) == (1, True)
    assert "hunter2" not in start.stderr
