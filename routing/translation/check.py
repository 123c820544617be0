"""What a translation must keep from its source, whoever wrote it."""

import re
import unicodedata

from django.utils.translation import gettext as _

from language.contacts import find_contacts
from language.folding import clean
from routing.rulebook.slots import SLOT, alternatives, slots_in

# Languages group digits differently, so 5,000 and 5.000 are one figure, and 1.5 and 1,5 another.
_GROUPING = re.compile(r"(?<=\d)[ ,.'](?=\d{3}(?!\d))")
_FIGURE = re.compile(r"\b[A-Z]+\d\w*|\d+(?:[.,]\d+)?|[^\w\s]")


def translation_fault(source: str, text: str) -> str:
    """Empty if there is none. Whether it means the same is for staff to judge."""
    before, after = alternatives(source), alternatives(text)
    if len(before) != len(after):
        return _("Keep as many alternatives as the original has, with a line of --- between them.")
    for original, translated in zip(before, after, strict=True):
        if set(slots_in(original)) != set(slots_in(translated)) or set("{}") & set(SLOT.sub("", translated)):
            return _("Keep the original's slots, in double braces and untranslated.")
        if _figures(original) != _figures(translated):
            return _("Keep the original's figures, codes and currency signs, and add none.")
        if _contacts(original) != _contacts(translated):
            return _("Keep the original's links and contacts, and add none.")
    return ""


def _figures(text: str) -> list[str]:
    found = _FIGURE.findall(_GROUPING.sub("", clean(SLOT.sub(" ", text))))
    kept = (each for each in found if each[0].isalnum() or each == "%" or unicodedata.category(each) == "Sc")
    return sorted(
        "".join(str(unicodedata.decimal(sign, sign)) for sign in each).replace(",", ".") for each in kept
    )


def _contacts(text: str) -> set[str]:
    return {"".join(filter(str.isalnum, contact)) for contact in find_contacts(text)}
