from argparse import FileType
from typing import Any, BinaryIO

from django.core.management.base import CommandError, CommandParser

from policies.audit import command_line_user
from policies.commands import InstalledCommand
from routing.rulebook.diff import diff
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.exchange import MAX_BYTES, BadRules, from_yaml
from routing.rulebook.validation import problems
from routing.upgrade.rules import upgraded


class Command(InstalledCommand):
    help = "Replace the draft rules with a YAML file. Customers see no change until the draft is published."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=FileType("rb"), help="A file from export_rules, or - for standard input."
        )
        parser.add_argument("--dry-run", action="store_true", help="List the changes and make none.")

    def handle(self, *args: Any, file: BinaryIO, dry_run: bool, **options: Any) -> None:
        try:
            with file:
                book = upgraded(from_yaml(file.read(MAX_BYTES + 1)))
        except BadRules as error:
            raise CommandError(f"Nothing was imported.\n{error}") from error
        changes = diff(read_draft(), book)
        for change in changes:
            self.stdout.write(f"{change.verb}: {change.name}")
        for problem in problems(book):
            self.stderr.write(f"{'Blocks publishing' if problem.blocking else 'Warning'}: {problem.text}")
        if not dry_run:
            write_draft(command_line_user(), book)
        self.stdout.write(
            f"Rules {'that would change' if dry_run else 'changed'} in the draft: {len(changes)}."
        )
