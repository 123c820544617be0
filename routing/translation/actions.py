from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.models import Language, ProposedTranslation
from policies.schema import lines
from routing.packs.languages import shipped_examples
from routing.rulebook.draft import SECTIONS
from routing.tasks import propose_translations
from routing.translation.entries import Entry, digest_of


@transaction.atomic
def add_shipped_examples(user: Actor, language: Language) -> None:
    """They teach triage the language, and no customer sees them."""
    shipped = shipped_examples(language.key)
    for section, by_key in shipped.items():
        column = "phrases" if section == "stop_topics" else "examples"
        for row in SECTIONS[section]._default_manager.filter(pk__in=by_key):
            setattr(
                row,
                column,
                "\n".join(dict.fromkeys(lines(getattr(row, column)) + lines(by_key[str(row.pk)]))),
            )
            row.save(update_fields=[column])
    if shipped:
        audit(user, language, _("Added the starter examples in this language."))


@transaction.atomic
def ask_model_to_translate(user: Actor, language: Language, entries: Iterable[Entry]) -> None:
    rows = {
        entry.source: ProposedTranslation(
            language=language, digest=digest_of(entry.source), source=entry.source, subject=entry.name
        )
        for entry in entries
    }
    ProposedTranslation.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["language", "digest"],
        update_fields=["is_waiting"],
    )
    audit(user, language, _("Asked the model for translations."))
    transaction.on_commit(lambda: propose_translations.delay(language.key))


@transaction.atomic
def approve_translations(user: Actor, language: Language, approved: list[tuple[Entry, str]]) -> None:
    """Into the draft. Customers get them once it is published."""
    for entry, text in approved:
        for row, column, key in entry.places:
            getattr(row, column)[key] = text
            row.save(update_fields=[column])
    language.proposals.filter(digest__in=[digest_of(entry.source) for entry, _text in approved]).delete()
    audit(user, language, _("Approved translations: %(count)s.") % {"count": len(approved)})
