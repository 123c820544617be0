from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from policies.commands import InstalledCommand
from policies.tables.cells import Spelling
from policies.tables.jobs import IMPORTERS, importer_for
from policies.tables.problems import TableError


class Command(InstalledCommand):
    help = "Import orders, products or articles from a file: every row, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("table", choices=IMPORTERS)
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="check the file and save nothing")
        parser.add_argument("--date-order", choices=["dmy", "mdy"], default="", help="how to read 01/02/2030")
        parser.add_argument("--decimal-mark", choices=[".", ","], default="", help="how to read 1,500")

    def handle(self, *args: Any, table: str, file: Path, dry_run: bool, **options: Any) -> None:
        importer = importer_for(table)
        try:
            with file.open("rb") as opened:
                read = importer.read(
                    opened, file.name, Spelling(options["date_order"], options["decimal_mark"])
                )
            with tqdm(total=len(read.rows), unit="row", delay=1, leave=False) as bar:
                plan = importer.plan_table(read, lambda done, total: bar.update(done - bar.n))
        except (OSError, TableError) as error:
            raise CommandError(f"Nothing was imported.\n{error}") from None
        if not dry_run:
            importer.save(plan)
        if read.ignored_headers:
            self.stderr.write(f"Columns not used: {', '.join(read.ignored_headers)}")
        outcome = "Checked, and nothing saved" if dry_run else "Imported"
        self.stdout.write(
            f"{outcome}: {plan.created} new, {plan.updated} changed, {plan.unchanged} unchanged."
        )
