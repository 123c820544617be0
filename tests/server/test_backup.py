"""The stored database of the first release goes through the real commands."""

import lzma
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from io import StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from conversations.alerts.models import Channel
from conversations.models import Message
from conversations.tasks import answer_message
from tests.formats.make import DATABASES, OPERATOR_REPLY

MANAGE = Path(__file__).parents[2] / "manage.py"


def manage(data, *arguments):
    own = {"SUPPORTBOT_DATA_DIR": str(data), "DJANGO_SETTINGS_MODULE": "supportbot.settings"}
    settings = os.environ | own | {"DATABASE_URL": "", "SUPPORTBOT_SECRET_KEY": ""}
    subprocess.run([sys.executable, MANAGE, *arguments], cwd=data.parent, env=settings, check=True)


def rows(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


def test_an_old_install_is_backed_up_and_restored_with_its_files_key_and_search(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    (old / "media").mkdir(parents=True)
    (old / "media" / "photo.jpg").write_bytes(b"a photo")
    (old / "supportbot.sqlite3").write_bytes(lzma.decompress(DATABASES[1].read_bytes()))
    manage(old, "backup", "monday.zip")
    manage(new, "restore", "monday.zip")
    assert (tmp_path / "monday.zip").stat().st_mode & 0o077 == 0
    for name in ("media/photo.jpg", "secret_key"):
        assert (new / name).read_bytes() == (old / name).read_bytes()
    for query in (
        "SELECT id, text, created_at FROM conversations_message",
        "SELECT url FROM alerts_channel",
        "SELECT rowid FROM desk_searchentry WHERE stems MATCH 'hello'",
    ):
        assert rows(new / "supportbot.sqlite3", query) == rows(old / "supportbot.sqlite3", query) != []
    last_logged = "SELECT change_message FROM django_admin_log ORDER BY id DESC LIMIT 1"
    assert rows(old / "supportbot.sqlite3", last_logged) == [("Made a backup.",)]
    assert rows(new / "supportbot.sqlite3", last_logged) == [("Restored a backup.",)]


@pytest.mark.django_db(transaction=True)
def test_a_move_copies_everything_and_never_overwrites_an_install(start_chat, tmp_path, monkeypatch):
    chat = start_chat()
    answer_message(chat.id, chat.send(OPERATOR_REPLY))
    Channel.objects.create(name="Duty", url="jsons://example.com/hunter2")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    new = tmp_path / "new.sqlite3"
    call_command("move_database", f"sqlite:///{new}", stdout=StringIO())
    said = list(Message.objects.order_by("pk").values_list("pk", "text"))
    assert rows(new, "SELECT id, text FROM conversations_message ORDER BY id") == said != []
    call_command("backup", tmp_path / "all.zip", stdout=StringIO())
    with ZipFile(tmp_path / "all.zip") as archive:
        assert b"hunter2" not in archive.read("tables/alerts_channel.jsonl")
        held = {Path(name).stem for name in archive.namelist()}
    left_out = {name for name in connection.introspection.table_names() if name not in held}
    assert {name for name in left_out if not name.startswith("desk_searchentry")} == {"django_migrations"}
    with pytest.raises(CommandError, match="already holds an install"):
        call_command("restore", tmp_path / "all.zip")


def test_a_file_that_is_no_backup_is_refused(db, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(CommandError, match="not a Supportbot backup"):
        call_command("restore", tmp_path / "cut.zip")
