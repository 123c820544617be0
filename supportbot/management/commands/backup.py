import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from policies.audit import audit_command
from policies.commands import InstalledCommand
from supportbot.backup.archive import write_backup


class Command(InstalledCommand):
    help = "Write the database and the data directory to one file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A new file, such as monday.zip.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} already exists. Give another name.")
        try:
            write_backup(file)
        except OSError as error:
            raise CommandError(f"No backup was made: {error}") from error
        audit_command(_("Made a backup."))
        self.stdout.write(f"Wrote {file}. It holds customers' messages, so keep it safe.")
        if os.environ.get("SUPPORTBOT_SECRET_KEY"):
            self.stdout.write("SUPPORTBOT_SECRET_KEY is not in it. Keep a copy of that too.")
