"""What is wrong with a rulebook. Publishing refuses one that has a blocking problem."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from django.utils.translation import get_language

from routing.rulebook.checks import (
    conditions,
    discounts,
    operations,
    patterns,
    records,
    routes,
    safety,
    structure,
    table_use,
    wordings,
)
from routing.rulebook.draft import draft_book, draft_stamp
from routing.rulebook.links import rule_url
from routing.rulebook.names import rule_name
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook

CHECKS = (
    safety.check,
    structure.check,
    routes.check,
    wordings.check,
    discounts.check,
    conditions.check,
    records.check,
    operations.check,
    table_use.check,
    patterns.check,
)


@dataclass(frozen=True)
class Problem:
    # Names the rule, then says what to do.
    text: str
    rule: RuleRef
    blocking: bool = True

    @property
    def url(self) -> str:
        return rule_url(self.rule)


def problems(book: Rulebook) -> list[Problem]:
    """Blocking ones first, worded in the active language."""
    found = []
    for fault in dict.fromkeys(fault for check in CHECKS for fault in check(book)):
        rule = RuleRef(section=fault.section, key=fault.key)
        found.append(Problem(f"{rule_name(book, rule)}: {fault.text}", rule, fault.blocking))
    return sorted(found, key=lambda problem: not problem.blocking)


def draft_problems() -> list[Problem]:
    """Worked out once for each edit, so any page may ask."""
    return _draft_problems(draft_stamp(), get_language())


@lru_cache(maxsize=4)
def _draft_problems(_stamp: UUID | None, _language: str) -> list[Problem]:
    return problems(draft_book())
