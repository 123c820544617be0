"""The discount limit binds staff's own texts too, except a fact published as a promotion."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from language.reading import read_mentions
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
            largest = max(read_mentions(written.texts.get(code, "")).discounts, default=0)
            if largest > limit:
                text = _(
                    "It names a discount of %(percent)s%%, above your limit of %(limit)s%%. "
                    "Remove it, raise the limit, or put it in a fact of the kind “Promotion”."
                )
                yield Fault(section, key, text % {"percent": largest, "limit": limit})
