from typing import Any

from babel import Locale, UnknownLocaleError
from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from policies.audit import command_line_user
from policies.commands import InstalledCommand
from policies.models import Language
from routing.translation.actions import add_shipped_examples, approve_translations
from routing.translation.check import translation_fault
from routing.translation.entries import entries_of


class Command(InstalledCommand):
    help = "Add a language to the draft, with the texts and examples that ship for it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="two letters, such as de")

    @transaction.atomic
    def handle(self, *args: Any, code: str, **options: Any) -> None:
        try:
            title = Locale(code).language_name if len(code) == 2 and code.islower() else None
        except (UnknownLocaleError, ValueError):
            title = None
        if not title:
            raise CommandError(f"“{code}” is not a language's two-letter code.")
        language, _is_new = Language.objects.get_or_create(key=code, defaults={"title": title.capitalize()})
        user = command_line_user()
        add_shipped_examples(user, language)
        missing = [entry for entry in entries_of(language) if not entry.approved]
        shipped = [
            (entry, entry.proposed)
            for entry in missing
            if not (entry.is_by_model or translation_fault(entry.source, entry.proposed))
        ]
        approve_translations(user, language, shipped)
        left = len(missing) - len(shipped)
        self.stdout.write(
            f"Texts added: {len(shipped)}. Left to translate under Languages, before you publish: {left}."
        )
