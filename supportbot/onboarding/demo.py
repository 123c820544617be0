"""What a starter pack made up, and taking it out of the draft and the published rules alike."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from policies.audit import Actor
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.schema import Rulebook
from routing.store import current, freeze, published_book
from routing.tools.demo import remove_demo_data
from supportbot.onboarding.shipped import base_pack, demo_packs, has_own_name


def invented_facts(book: Rulebook) -> list[str]:
    return [key for key, fact in book.facts.items() if fact.is_demo and any(fact.text.values())]


def invented_tables(book: Rulebook) -> list[str]:
    """Condition tables in use that are still as a pack shipped them: their verdicts state its policy."""
    used = {route.condition_table for route in book.routes.values()}
    return [
        key
        for key, table in book.condition_tables.items()
        if key in used and any(pack.condition_tables.get(key) == table for pack in demo_packs())
    ]


def holds_demo(book: Rulebook) -> bool:
    return bool(invented_facts(book) or invented_tables(book))


def without_demo(book: Rulebook) -> Rulebook:
    """Facts stay as blanks to fill in. No wording can use a blank, so the bot says that it does not know."""
    blank, tables = {"text": dict.fromkeys(book.languages, "")}, invented_tables(book)
    facts = {key: fact.model_copy(update=blank) if fact.is_demo else fact for key, fact in book.facts.items()}
    routes = {
        key: route.model_copy(update={"condition_table": None}) if route.condition_table in tables else route
        for key, route in book.routes.items()
    }
    name = (book if has_own_name(book) else base_pack()).business.name
    business = book.business.model_copy(update={"name": name})
    return book.model_copy(update={"facts": facts, "routes": routes, "business": business})


def remove_demo(user: Actor) -> None:
    """It takes effect at once, and publishes none of the draft's other changes."""
    rules = current()
    with transaction.atomic():
        remove_demo_data(user)
        write_draft(user, without_demo(read_draft()))
        if (cleared := without_demo(rules.book)) != rules.book:
            freeze(user, replace(rules, book=cleared), _("Removed the demo data."))


def header_warning(request: HttpRequest) -> list[str] | None:
    """The theme's label at the top of every page."""
    if request.user.is_staff and invented_facts(published_book()):
        return [_("Demo facts are live"), "warning"]
    return None
