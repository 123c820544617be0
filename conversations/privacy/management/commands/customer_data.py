from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from conversations.privacy.erasing import erase
from conversations.privacy.exporting import export
from conversations.privacy.finding import FINDERS, Person
from conversations.privacy.forms import FindForm
from conversations.privacy.holdings import Holdings
from conversations.privacy.tasks import finish_erasure
from policies.audit import command_line_user
from policies.commands import InstalledCommand


class Command(InstalledCommand):
    help = "Show what is stored about one customer, and export or erase it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        who = parser.add_mutually_exclusive_group(required=True)
        who.add_argument("--id", help="the `sub` of their signed identity")
        who.add_argument("--email")
        who.add_argument("--phone")
        who.add_argument("--order-number", dest="order")
        who.add_argument("--conversation", help="its ID, or the first eight characters")
        parser.add_argument("--export", type=Path, metavar="FILE.zip", help="write their data to a new file")
        parser.add_argument("--internal", action="store_true", help="export staff's notes and events too")
        parser.add_argument("--erase", action="store_true", help="erase for good, after any export")
        parser.add_argument("--orders", action="store_true", help="erase their orders too")
        parser.add_argument("--guest-chats", action="store_true", help="erase unverified guest chats too")

    def handle(self, **options: Any) -> None:
        by = next(name for name in FINDERS if options[name] is not None)
        form = FindForm({"by": by, "value": options[by]})
        if not form.is_valid():
            raise CommandError(str(form.errors["value"][0]))
        person = form.person
        if person.is_unknown:
            raise CommandError("Nothing is stored about this customer.")
        self._show(person)
        if path := options["export"]:
            try:
                with path.open("xb") as file:
                    path.chmod(0o600)
                    export(command_line_user(), person, file, internal=options["internal"])
            except OSError as error:
                raise CommandError(f"Cannot write {path}: {error.strerror}. Nothing was erased.") from error
            self.stdout.write(f"Exported to {path}.")
        if options["erase"]:
            total = erase(
                command_line_user(), person, guest_chats=options["guest_chats"], orders=options["orders"]
            )
            # With no broker, a queued task would end with this process.
            finish_erasure()
            self.stdout.write(f"Conversations erased: {total}.")

    def _show(self, person: Person) -> None:
        for title, count in Holdings(person.conversation_ids).counts().items():
            self.stdout.write(f"{title}: {count}")
        self.stdout.write(f"Orders: {person.orders.count()}")
        for pk in person.guest_chat_ids:
            self.stdout.write(f"Their contact or order number was typed, unverified, in conversation {pk}")
