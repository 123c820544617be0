"""Questions can be answered, and a condition table gives each case at most one verdict."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from routing.rulebook.checks.fault import Fault
from routing.rulebook.conditions import days_range, gaps_and_overlaps
from routing.rulebook.diff import readable_answer
from routing.rulebook.schema import ConditionTable, Question, QuestionKind, Rulebook

DECIDING_KINDS = (QuestionKind.CHOICE, QuestionKind.DAYS)
GAPS_SHOWN = 3


def check(book: Rulebook) -> Iterator[Fault]:
    for key, question in book.questions.items():
        if question.kind is QuestionKind.CHOICE and len(question.options) < 2:
            yield Fault("questions", key, _("Add at least two options to choose from."))
    for key, table in book.condition_tables.items():
        if set(table.questions) <= set(book.questions):
            faults = [Fault("condition_tables", key, text) for text in _unreadable(book, table)]
            yield from faults or _coverage(book, key, table)


def _coverage(book: Rulebook, key: str, table: ConditionTable) -> Iterator[Fault]:
    try:
        coverage = gaps_and_overlaps(book, table)
    except ValueError:
        yield Fault("condition_tables", key, _("It has too many combinations of answers. Split it in two."))
        return
    for first, second in coverage.overlaps:
        text = _("Cases %(first)s and %(second)s can both fit one customer. Narrow one of them.")
        yield Fault("condition_tables", key, text % {"first": first, "second": second})
    for gap in coverage.gaps[:GAPS_SHOWN]:
        answers = "; ".join(
            f"{book.questions[question].title}: {readable_answer(book, question, answer)}"
            for question, answer in gap.items()
        )
        text = _("No case covers “%(answers)s”, so it will go to a person.") % {"answers": answers}
        yield Fault("condition_tables", key, text, blocking=False)
    if len(coverage.gaps) > GAPS_SHOWN:
        text = _("Other combinations that no case covers: %(count)s.") % {
            "count": len(coverage.gaps) - GAPS_SHOWN
        }
        yield Fault("condition_tables", key, text, blocking=False)


def _unreadable(book: Rulebook, table: ConditionTable) -> Iterator[str]:
    for key in table.questions:
        if book.questions[key].kind not in DECIDING_KINDS:
            text = _("Remove “%(question)s”: a table can use only questions with options or days.")
            yield text % {"question": book.questions[key].title}
    for number, row in enumerate(table.rows, 1):
        for key, answer in row.when.items():
            if key not in table.questions:
                text = _("Case %(number)s depends on “%(question)s”, which the table does not ask.")
                yield text % {"number": number, "question": key}
            elif not can_be_given(book.questions[key], answer):
                text = _("In case %(number)s, “%(answer)s” is no answer to “%(question)s”. Choose again.")
                yield text % {"number": number, "answer": answer, "question": book.questions[key].title}


def can_be_given(question: Question, answer: str) -> bool:
    if question.kind is QuestionKind.DAYS:
        try:
            first, last = days_range(answer)
        except ValueError:
            return False
        return first <= last
    return {key.strip() for key in answer.split(",")} <= {option.key for option in question.options}
