"""Every text exists in every language, and every slot in it can be filled."""

from collections.abc import Collection, Iterator

from django.utils.translation import gettext as _

from policies.schema import Texts
from routing.packs import PACK_LANGUAGES
from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import SLOT, alternatives, slots_in
from routing.rulebook.walk import code_slots, texts_in


def check(book: Rulebook) -> Iterator[Fault]:
    for written in texts_in(book):
        section, key = written.rule.section, written.rule.key
        if section == "facts" and book.facts[key].is_demo and not any(written.texts.values()):
            text = _("Fill it in. Until then the bot says that it does not know.")
            yield Fault(section, key, text, blocking=False)
            continue
        allowed = {*book.facts, *code_slots(book, written.rule)} if written.takes_slots else None
        given = {code for code in book.languages if alternatives(written.texts.get(code, ""))}
        for code, language in book.languages.items():
            if code in given:
                for fault in slot_faults(written.texts[code], allowed):
                    yield Fault(section, key, f"{language.title}: {fault}")
                if written.takes_slots and is_left_in_english(written.texts, code):
                    text = _("The text in %(language)s is still the English one. Translate it.")
                    yield Fault(section, key, text % {"language": language.title}, blocking=False)
            elif written.is_required or given:
                yield Fault(section, key, _("Add the text in %(language)s.") % {"language": language.title})


def is_left_in_english(texts: Texts, code: str) -> bool:
    """An upgrade puts a new wording's English into each language that staff have added."""
    text = texts.get(code, "")
    is_copy = code not in PACK_LANGUAGES and text == texts.get("en")
    return is_copy and any(map(str.isalpha, SLOT.sub("", text)))


def slot_faults(text: str, allowed: Collection[str] | None) -> Iterator[str]:
    """`allowed` is None for a text that is sent as it stands."""
    if allowed is None:
        if "{{" in text or "}}" in text:
            yield _("This text is sent as it stands, so it cannot hold a slot. Remove the double braces.")
        return
    for slot in dict.fromkeys(slots_in(text)):
        if slot not in allowed:
            yield _("There is no fact named %(slot)s. Add it, or correct the name.") % {"slot": slot}
    if set("{}") & set(SLOT.sub("", text)):
        yield _("Write a slot in capitals between double braces, as in {{BUSINESS_NAME}}.")
