"""The discount limit binds staff's own texts too, except a fact published as a promotion."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from language.discounts import discount_beyond
from policies.schema import FactKind
from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Rulebook
from routing.rulebook.walk import texts_in


def check(book: Rulebook) -> Iterator[Fault]:
    if not book.limits.numeric_limits:
        return
    limit = book.limits.max_discount_percent
    for written in texts_in(book):
        section, key = written.rule.section, written.rule.key
        if section == "facts" and book.facts[key].kind is FactKind.PROMOTION:
            continue
        for code in book.languages:
            if offer := discount_beyond(written.texts.get(code, ""), limit):
                text = _(
                    "It names a discount of %(offer)s, which your limit of %(limit)s%% does not allow. "
                    "Remove it, or put it in a fact of the kind “Promotion”."
                )
                yield Fault(section, key, text % {"offer": offer, "limit": limit})
