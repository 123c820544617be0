"""What differs between machines: Python, clocks, passwords in addresses, and room on the disk."""

import json
import logging
import sqlite3
import time
from contextlib import closing
from importlib.metadata import metadata
from pathlib import Path

import jwt
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from conversations.channels.web.api.identity import verified_customer
from infra import disk
from supportbot import environment
from supportbot.logs import JsonFormatter
from supportbot.operations.health import examine
from supportbot.operations.readings import take_readings

# As docs/deploy.md names them.
SYSTEMS = {"Debian 12": "3.11.2", "Ubuntu 24.04": "3.12.3", "Debian 13": "3.13.5"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_pin_accepts_the_python_of_each_supported_system(system):
    lines = (Path(__file__).parents[2] / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line[:1].isalpha()]
    needs = {pin.name: metadata(pin.name).get("Requires-Python", "") for pin in pins if not pin.marker}
    assert {name: need for name, need in needs.items() if SYSTEMS[system] not in SpecifierSet(need)} == {}


def test_an_identity_may_name_an_audience_and_come_from_a_clock_that_is_ahead(settings):
    settings.IDENTITY_SECRET = "s" * 32
    claims = {"sub": "c-1", "aud": "support", "nbf": time.time() + 20, "exp": time.time() + 600}
    assert verified_customer(jwt.encode(claims, settings.IDENTITY_SECRET)).sub == "c-1"


@pytest.mark.parametrize(
    ("typed", "password"), [("a/b", "a/b"), ("12/b", "12/b"), ("a#b?c@d[", "a#b?c@d["), ("a%2Fb", "a/b")]
)
def test_a_password_in_an_address_may_be_typed_as_it_is(monkeypatch, tmp_path, typed, password):
    monkeypatch.setenv("MAIL", f"smtp+tls://me@example.com:{typed}@mail.example.com:587")
    monkeypatch.setenv("BASE", f"postgres://me:{typed}@db.example.com/name")
    mail = environment.mail(environment.address("MAIL"))
    assert (mail["EMAIL_HOST_PASSWORD"], mail["EMAIL_HOST"]) == (password, "mail.example.com")
    assert environment.database(environment.address("BASE"), tmp_path, 1)["PASSWORD"] == password


def test_a_bad_address_is_not_quoted(monkeypatch):
    monkeypatch.setenv("MAIL", "smtp://me:hunter2/mail.example.com")
    with pytest.raises(ImproperlyConfigured) as raised:
        environment.address("MAIL")
    assert ("hunter2" in str(raised.value), raised.value.__suppress_context__) == (False, True)


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_fails_the_health_checks(shop, client, monkeypatch):
    monkeypatch.setattr(disk, "free_bytes", lambda: 4096)
    assert [finding.level for finding in examine(take_readings()) if finding.key == "disk"] == ["failing"]
    assert client.get("/healthz").status_code == (503 if connection.vendor == "sqlite" else 200)


def test_a_full_database_is_named_in_the_log():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.OperationalError) as raised:
        database.executescript("PRAGMA max_page_count = 1; CREATE TABLE one (a)")
    record = logging.makeLogRecord({"exc_info": (raised.type, raised.value, raised.tb)})
    assert json.loads(JsonFormatter().format(record))["cause"] == "The disk is full."
