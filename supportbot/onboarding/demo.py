"""What a starter pack made up, and taking it out of the draft and the published rules alike."""

import re
from dataclasses import replace
from functools import cache

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from policies.audit import Actor
from policies.schema import Fact
from routing.install import start_from_pack
from routing.packs import BASE
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.store import current, freeze, published_book
from routing.tools.demo import remove_demo_data
from supportbot.onboarding.shipped import base_pack, demo_packs, has_own_name

# How the packs write their phones, e-mails and sites.
DEMO_CONTACT = re.compile(r"[+8][\d ()-]{9,}\d|[\w.@-]*example\.\w+")


def invented_facts(book: Rulebook) -> list[str]:
    """Those that staff have not edited, and those that give a made-up contact all the same."""
    return [
        key
        for key, fact in book.facts.items()
        if (fact.is_demo and any(fact.text.values())) or _keeps_demo_contact(key, fact)
    ]


def _keeps_demo_contact(key: str, fact: Fact) -> bool:
    contacts = _contacts_in(fact)
    return bool(contacts and contacts & _demo_contacts(key))


@cache
def _demo_contacts(key: str) -> set[str]:
    return {
        contact for pack in demo_packs() if key in pack.facts for contact in _contacts_in(pack.facts[key])
    }


def _contacts_in(fact: Fact) -> set[str]:
    return set(DEMO_CONTACT.findall(" ".join(fact.text.values())))


def edited_demo_rules(book: Rulebook) -> list[RuleRef]:
    """Facts and tables that began as a demo's. Only staff can tell how much of each is still made up."""
    stated = [key for key, fact in book.facts.items() if not fact.is_demo]
    used = [route.condition_table for route in book.routes.values() if route.condition_table]
    return [
        RuleRef(section=section, key=key)
        for section, keys in (("facts", stated), ("condition_tables", used))
        for key in dict.fromkeys(keys)
        if key not in getattr(base_pack(), section) or key in _base_demo_facts()
        if any(key in getattr(pack, section) for pack in demo_packs())
    ]


def _base_demo_facts() -> set[str]:
    return {key for key, fact in base_pack().facts.items() if fact.is_demo}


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


def without_demo(book: Rulebook, *, keep_edited: bool = False) -> Rulebook:
    """Facts stay as blanks to fill in. No wording can use a blank, so the bot says that it does not know."""
    blank, tables = {"text": dict.fromkeys(book.languages, ""), "is_demo": True}, invented_tables(book)
    facts = book.facts | {
        key: book.facts[key].model_copy(update=blank)
        for key in invented_facts(book)
        if book.facts[key].is_demo or not keep_edited
    }
    routes = {
        key: route.model_copy(update={"condition_table": None}) if route.condition_table in tables else route
        for key, route in book.routes.items()
    }
    name = (book if has_own_name(book) else base_pack()).business.name
    business = book.business.model_copy(update={"name": name})
    return book.model_copy(update={"facts": facts, "routes": routes, "business": business})


def remove_demo(user: Actor, *, with_topics: bool = False) -> None:
    """It takes effect at once, and publishes none of the draft's other changes."""
    rules = current()
    with transaction.atomic():
        remove_demo_data(user)
        if with_topics:
            start_from_pack(user, BASE, base_pack())
        else:
            write_draft(user, without_demo(read_draft(), keep_edited=True))
        if (cleared := without_demo(rules.book)) != rules.book:
            freeze(user, replace(rules, book=cleared), _("Removed the demo data."))


def header_warning(request: HttpRequest) -> list[str] | None:
    """The theme's label at the top of every page."""
    if request.user.is_staff and invented_facts(published_book()):
        return [_("Demo facts are live"), "warning"]
    return None
