from typing import Any

from django.core.management.base import CommandParser

from policies.commands import InstalledCommand
from routing.rulebook.draft import read_draft
from routing.rulebook.exchange import to_yaml
from routing.store import current_book


class Command(InstalledCommand):
    help = "Write the draft rules to standard output as YAML."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--published", action="store_true", help="Write the rules in force instead.")

    def handle(self, *args: Any, published: bool, **options: Any) -> None:
        self.stdout.write(to_yaml(current_book() if published else read_draft()))
