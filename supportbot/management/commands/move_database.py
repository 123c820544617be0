import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from policies.commands import InstalledCommand
from supportbot.backup.archive import changed_tables, write_backup


class Command(InstalledCommand):
    help = "Copy everything to another, empty database, and check it. This one is left as it is."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", help="The new DATABASE_URL.")

    def handle(self, *args: Any, url: str, **options: Any) -> None:
        with TemporaryDirectory(dir=settings.DATA_DIR, suffix=".part") as folder:
            path = Path(folder) / "tables.zip"
            manifest = write_backup(path, with_files=False)
            # In a process of its own, since migrations write to the default database.
            restore = [sys.executable, "-m", "django", "restore", str(path)]
            environment = {"DATABASE_URL": url, "PYTHONPATH": os.pathsep.join(sys.path)}
            if subprocess.run(restore, env=os.environ | environment).returncode:
                raise CommandError("Nothing was moved. This database is as it was.")
        if changed := changed_tables(manifest):
            raise CommandError(
                f"The copy lacks what was written meanwhile to {changed}. "
                "Stop every process, empty the new database, and move again."
            )
        self.stdout.write("Set DATABASE_URL to the new database, and start the server.")
