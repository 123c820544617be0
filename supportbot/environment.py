"""Turns the environment's text into Django's settings, or says what is wrong with it."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

# From the colon after the user's name to the last @, unless that colon begins a port before a query.
PASSWORD = re.compile(r"^([\w+]+://[^:/]*:)(?!\d+/[\w-]*\?)(.*)(?=@)")


def address(name: str) -> str:
    """A URL whose password may be typed as it is. No error quotes it."""
    url = PASSWORD.sub(lambda found: found[1] + quote(found[2], safe="%"), os.environ.get(name, ""))
    try:
        parts = urlsplit(url)
        # A list of hosts is for the client library to read.
        _port = None if "," in parts.netloc or ";" in url else parts.port
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like scheme://user:password@host:port.") from None
    return url


def number(name: str, default: int, least: int = 1) -> int:
    text = os.environ.get(name) or str(default)
    if not text.isdecimal() or int(text) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more.")
    return int(text)


def choice(name: str, *choices: str) -> str:
    """The first choice is the default."""
    text = os.environ.get(name) or choices[0]
    for known in choices:
        if known.lower() == text.lower():
            return known
    raise ImproperlyConfigured(f"{name} must be one of: {', '.join(choices)}.")


def switch(name: str, default: bool) -> bool:
    if not os.environ.get(name):
        return default
    return choice(name, "on", "off", "true", "false", "1", "0") in ("on", "true", "1")


def database(url: str, data_dir: Path, pool_size: int) -> dict[str, Any]:
    scheme = urlsplit(url).scheme
    if url and scheme not in ("sqlite", "postgres", "postgresql"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name. Leave it unset for SQLite."
        )
    config: dict[str, Any] = Env.db_url_config(url or "sqlite://")
    if not url:
        config["NAME"] = str(data_dir / "supportbot.sqlite3")
    if "sqlite" in config["ENGINE"]:
        config["ENGINE"] = "infra.sqlite"
        options: dict[str, Any] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON",
        }
    else:
        options = {"pool": {"min_size": 1, "max_size": pool_size, "timeout": 10}, "connect_timeout": 5}
        # The pool then replaces the connections that a restart of the server has broken.
        config["CONN_HEALTH_CHECKS"] = True
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def mail(url: str) -> dict[str, Any]:
    if url and urlsplit(url).scheme not in Env.EMAIL_SCHEMES:
        raise ImproperlyConfigured("EMAIL_URL must look like smtp+tls://user:password@host:587.")
    config: dict[str, Any] = Env.email_url_config(url or "dummymail://")
    return config
