"""A backup is a ZIP file: manifest.json, tables/NAME.jsonl, and the data directory under files/."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from pydantic import BaseModel

from conversations.desk.search import index_messages
from conversations.models import Message
from routing.models import Revision
from supportbot.backup import tables

MANIFEST, FILES = "manifest.json", "files/"


class Manifest(BaseModel):
    migrations: list[tables.Migration]
    # By table.
    checksums: dict[str, str] = {}


def write_backup(path: Path, *, with_files: bool = True) -> Manifest:
    """The file appears only when it is whole, and only its owner may read it."""
    with TemporaryDirectory(dir=path.parent, suffix=".part") as folder:
        staged = Path(folder) / path.name
        staged.touch(mode=0o600)
        with ZipFile(staged, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            manifest = _write_tables(archive)
            archive.writestr(MANIFEST, manifest.model_dump_json())
            for file in _data_files() if with_files else ():
                # An erasure may have taken a photo meanwhile.
                with suppress(FileNotFoundError):
                    archive.write(file, FILES + str(file.relative_to(settings.DATA_DIR)))
        staged.replace(path)
    return manifest


def restore_backup(path: Path) -> Manifest:
    """Into an empty database. Every table is read back and checked before anything is committed."""
    with ZipFile(path) as archive:
        if MANIFEST not in archive.namelist() or archive.testzip():
            raise CommandError("This is not a Supportbot backup, or it is damaged.")
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        _make_tables(manifest.migrations)
        with transaction.atomic():
            for name, model in tables.tables_after(manifest.migrations).items():
                with archive.open(_member(name)) as lines:
                    tables.replace_rows(model, lines)
            if differing := changed_tables(manifest):
                raise CommandError(f"Nothing was restored. These tables came back changed: {differing}.")
            _extract_files(archive)
    call_command("migrate", verbosity=0, interactive=False)
    messages = Message.objects.only("text").iterator(tables.BATCH_ROWS)
    while batch := list(islice(messages, tables.BATCH_ROWS)):
        index_messages(batch)
    return manifest


def changed_tables(manifest: Manifest) -> str:
    """The names of those whose rows in this database are not the manifest's."""
    return ", ".join(
        name
        for name, model in tables.tables_after(manifest.migrations).items()
        if tables.checksum(tables.read_lines(model)) != manifest.checksums[name]
    )


def _write_tables(archive: ZipFile) -> Manifest:
    manifest = Manifest(migrations=tables.applied_migrations())
    with tables.snapshot():
        for name, model in tables.tables_after(manifest.migrations).items():
            with archive.open(_member(name), "w", force_zip64=True) as member:
                member.writelines(tables.read_lines(model))
    for name in tables.tables_after(manifest.migrations):
        with archive.open(_member(name)) as lines:
            manifest.checksums[name] = tables.checksum(lines)
    return manifest


def _make_tables(migrations: list[tables.Migration]) -> None:
    executor, applied = MigrationExecutor(connection), set(tables.applied_migrations())
    if not set(migrations) <= set(executor.loader.graph.nodes):
        raise CommandError("A newer Supportbot made this backup. Upgrade, then restore it.")
    present = connection.introspection.table_names()
    is_used = any(model._meta.db_table in present and model.objects.exists() for model in (User, Revision))
    if is_used or not applied <= set(migrations):
        raise CommandError(
            "That database already holds an install, which is left as it is. Use an empty one."
        )
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate(migrations, [step for step in whole if (step[0].app_label, step[0].name) in migrations])


def _data_files() -> Iterator[Path]:
    """All but the database's own files, locks, and backups that are kept in the data directory."""
    database = str(Path(connection.settings_dict["NAME"]).resolve())
    for file in settings.DATA_DIR.rglob("*"):
        is_backup = file.parent.suffix == ".part" or (file.parent, file.suffix) == (settings.DATA_DIR, ".zip")
        is_database = str(file) in (database, f"{database}-wal", f"{database}-shm")
        if file.is_file() and not (is_backup or is_database or file.suffix == ".lock"):
            yield file


def _extract_files(archive: ZipFile) -> None:
    for member in archive.infolist():
        if member.filename.startswith(FILES):
            member.filename = member.filename.removeprefix(FILES)
            Path(archive.extract(member, settings.DATA_DIR)).chmod(0o600)


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
