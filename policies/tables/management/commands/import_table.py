from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import transaction
from django.utils.translation import gettext as _
from tqdm import tqdm

from policies.audit import audit_command
from policies.commands import InstalledCommand
from policies.tables.columns import ChoiceColumn, Column
from policies.tables.files import CODE_PAGES, File, bundle, read_bytes
from policies.tables.jobs import IMPORTERS, importer_for
from policies.tables.mappings import guess_columns, remember
from policies.tables.problems import TableError
from policies.tables.read import Choices


class Command(InstalledCommand):
    help = "Import orders, products or articles from a file: every row, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("table", choices=IMPORTERS)
        parser.add_argument("file", type=Path, nargs="+")
        parser.add_argument("--dry-run", action="store_true", help="check the file and save nothing")
        parser.add_argument(
            "--remove-missing", action="store_true", help="remove what the file does not hold"
        )
        parser.add_argument("--date-order", choices=["dmy", "mdy"], default="", help="how to read 01/02/2030")
        parser.add_argument("--decimal-mark", choices=[".", ","], default="", help="how to read 1,500")
        parser.add_argument("--encoding", choices=CODE_PAGES, default="", help="of text that is not Unicode")
        pair: dict[str, Any] = {"action": "append", "default": [], "metavar": "OURS=YOURS"}
        parser.add_argument("--column", **pair, help="read a column from your header; remembered")
        parser.add_argument("--value", **pair, help="say what a status of yours means; remembered")

    def handle(self, *args: Any, table: str, file: list[Path], dry_run: bool, **options: Any) -> None:
        importer = importer_for(table)
        columns = importer.file_columns()
        try:
            name, content = bundle([_load(path) for path in file])
            read = importer.read(BytesIO(content), name, _choices(columns, options))
            remove_up_to = importer.newest_id() if options["remove_missing"] else 0
            with tqdm(total=len(read.rows), unit="row", delay=1, leave=False) as bar:
                plan = importer.plan_table(read, lambda done, total: bar.update(done - bar.n), remove_up_to)
        except OSError as error:
            raise CommandError(f"Nothing was imported.\n{error}") from None
        except TableError as error:
            raise CommandError(f"Nothing was imported.\n{error}{_advice(columns, error)}") from None
        if not dry_run:
            with transaction.atomic():
                importer.save(plan)
                remember(importer.model, read)
                audit_command(_("Imported “%(file)s” into %(table)s.") % {"file": name, "table": table})
            importer.finish_here()
        for note in read.notes:
            self.stderr.write(note)
        if read.ignored_headers:
            self.stderr.write(f"Columns not used: {', '.join(read.ignored_headers)}")
        outcome = "Checked, and nothing saved" if dry_run else "Imported"
        self.stdout.write(
            f"{outcome}: {plan.created} new, {plan.updated} changed, {plan.unchanged} unchanged."
        )
        if plan.withheld:
            self.stdout.write(f"Left out as draft, unpublished or restricted: {plan.withheld}.")
        if plan.removed:
            self.stdout.write(f"{'Would be removed' if dry_run else 'Removed'}: {plan.removed}.")


def _load(path: Path) -> File:
    with path.open("rb") as opened:
        return File(path.name, read_bytes(opened))


def _choices(columns: list[Column], options: dict[str, Any]) -> Choices:
    choices = Choices(options["date_order"], options["decimal_mark"], options["encoding"])
    for ours, _sign, yours in (pair.partition("=") for pair in options["column"]):
        if ours not in (keys := [column.key for column in columns]):
            raise CommandError(f"--column: “{ours}” is none of {', '.join(keys)}.")
        choices.columns[ours] = yours
    labels = {column.key: column.labels for column in columns if isinstance(column, ChoiceColumn)}
    for ours, _sign, yours in (pair.partition("=") for pair in options["value"]):
        if not (keys := [key for key, known in labels.items() if ours in known]):
            known = dict.fromkeys(value for values in labels.values() for value in values)
            raise CommandError(f"--value: “{ours}” is none of {', '.join(known)}.")
        for key in keys:
            choices.values.setdefault(key, {})[yours] = ours
    return choices


def _advice(columns: list[Column], error: TableError) -> str:
    if not error.outline:
        return ""
    if error.outline.unknown_values:
        return "\nAdd --value OURS=YOURS for each."
    guesses = [f'--column "{key}={header}"' for key, header in guess_columns(columns, error.outline).items()]
    return f"\nIf these guesses are right, add: {' '.join(guesses)}" if guesses else ""
