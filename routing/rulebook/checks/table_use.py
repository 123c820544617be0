"""A condition table is in use, and agrees with the facts that state the same policy."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from routing.rulebook.checks.fault import Fault
from routing.rulebook.names import title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import ConditionTable, QuestionKind, Rulebook
from routing.rulebook.slots import SLOT, alternatives
from routing.rulebook.topic_bundles import tables_beside


def check(book: Rulebook) -> Iterator[Fault]:
    used = {rule.condition_table for rules in (book.routes, book.operations) for rule in rules.values()}
    for key in book.condition_tables:
        if key not in used:
            text = _("No row of the routing table names it, so the bot never uses it.")
            yield Fault("condition_tables", key, text, blocking=False)
    for key in book.facts:
        for table in tables_beside(book, RuleRef(section="facts", key=key)):
            if table.key in book.condition_tables:
                yield from _disagreements(book, key, table.key)


def _disagreements(book: Rulebook, fact: str, key: str) -> Iterator[Fault]:
    """One side may hold more figures than the other. They disagree when each has one that the other lacks."""
    table = book.condition_tables[key]
    for language in book.languages:
        verdicts = _figures(" ".join(row.wording.get(language, "") for row in table.rows))
        for stated in map(_figures, alternatives(book.facts[fact].text.get(language, ""))):
            for decided in (verdicts, _last_days(book, table)):
                if stated - decided and decided - stated:
                    text = _(
                        "It goes by %(table)s, but the fact “%(fact)s” says %(stated)s. Make them agree."
                    )
                    values = {
                        "table": _listed(decided - stated),
                        "fact": title_of(book, "facts", fact),
                        "stated": _listed(stated - decided),
                    }
                    yield Fault("condition_tables", key, text % values, blocking=False)
                    break


def _last_days(book: Rulebook, table: ConditionTable) -> set[int]:
    ranges = (
        answer
        for row in table.rows
        for key, answer in row.when.items()
        if key in book.questions and book.questions[key].kind is QuestionKind.DAYS
    )
    return _figures(" ".join(days.rpartition("-")[2] for days in ranges))


def _figures(text: str) -> set[int]:
    return set(map(int, re.findall(r"\d{1,9}", SLOT.sub("", text))))


def _listed(figures: set[int]) -> str:
    return ", ".join(map(str, sorted(figures)))
