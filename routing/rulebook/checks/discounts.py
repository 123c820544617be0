"""The discount limit binds staff's own texts too, except a fact published as a promotion."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from policies.schema import FactKind
from routing.rulebook.checks.fault import Fault
from routing.rulebook.checks.offers import discounts_in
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
            for discount in discounts_in(written.texts.get(code, "")):
                # A sum off is some share of the price, and so exceeds only a limit of zero for certain.
                if discount.percent > limit if discount.percent is not None else limit == 0:
                    text = _(
                        "“%(words)s” names a discount above your limit of %(limit)s%%. "
                        "Remove it, raise the limit, or put it in a fact of the kind “Promotion”."
                    )
                    fault = text % {"words": discount.words, "limit": limit}
                    yield Fault(section, key, fault, blocking=discount.is_certain)
