import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management import BaseCommand, CommandError
from django.db import Error
from django.utils.translation import gettext as _

from policies.audit import audit_command
from supportbot.backup.archive import restore_backup
from supportbot.management.commands.setup import require_database


class Command(BaseCommand):
    help = "Put a backup into an empty database, SQLite or PostgreSQL, and the data directory."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A file from `backup`.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        require_database()
        try:
            manifest = restore_backup(file)
        except (BadZipFile, zlib.error) as error:
            raise CommandError("This is not a Supportbot backup, or it is damaged.") from error
        except (OSError, Error) as error:
            raise CommandError(f"The restore failed: {error}") from error
        audit_command(_("Restored a backup."))
        self.stdout.write(f"Wrote {len(manifest.checksums)} tables, and checked every row.")
