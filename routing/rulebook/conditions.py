"""Condition tables: which rows fit what is known, and what a table leaves open."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from routing.rulebook.schema import ConditionRow, ConditionTable, Operation, QuestionKind, Rulebook

DAYS_RANGE = re.compile(r"(\d*)\s*(-?)\s*(\d*)")
# Publishing tries each combination of answers, so a table may not have more.
MAX_CASES = 50_000


def days_range(condition: str) -> tuple[int, float]:
    """ "0-14", "15-" or "7", both ends included. Anything else is a ValueError."""
    match = DAYS_RANGE.fullmatch(condition.strip())
    if not match or not (match[1] or match[3]):
        raise ValueError(f"not a range of days: {condition!r}")
    first, dash, last = match.groups()
    return int(first or 0), int(last) if last else float("inf") if dash else int(first)


def open_rows(book: Rulebook, table: ConditionTable, answers: Mapping[str, str]) -> list[ConditionRow]:
    """The rows that no answer so far rules out."""
    return [row for row in table.rows if _fits(book, row, answers)]


def may_go_ahead(book: Rulebook, operation: Operation, answers: Mapping[str, str]) -> bool:
    """Some case that these answers leave open leads to the operation, or to a ticket for it."""
    return any(row.then for row in open_rows(book, book.table_of(operation), answers))


def deciding_row(
    book: Rulebook, table: ConditionTable, answers: Mapping[str, str], language: str
) -> ConditionRow | None:
    """The row that holds whatever else the customer may answer.

    Rows that open with one row's whole wording only add to it, so nothing is asked to tell them apart.
    """
    rows = open_rows(book, table, answers)
    if decided := next((row for row in rows if not unsettled(book, row, answers)), None):
        return decided
    plainest = min(rows, key=lambda row: len(row.wording.get(language, "")), default=None)
    if not plainest or not all(
        row.wording.get(language, "").startswith(plainest.wording.get(language, ""))
        and row.handoff_team == plainest.handoff_team
        for row in rows
    ):
        return None
    is_covered = all(open_rows(book, table, case) for case in _cases(book, table, answers))
    return plainest if is_covered else None


def open_questions(book: Rulebook, table: ConditionTable, answers: Mapping[str, str]) -> list[str]:
    needed = set().union(*(unsettled(book, row, answers) for row in open_rows(book, table, answers)))
    return [key for key in table.questions if key in needed]


def next_question(
    book: Rulebook, table: ConditionTable, answers: Mapping[str, str], language: str
) -> str | None:
    """None if no row is open. A loose answer is asked for again only if no other could settle the case."""
    keys = open_questions(book, table, answers)
    if not keys or keys[0] not in answers:
        return next(iter(keys), None)
    may_settle = (
        key
        for key in keys
        for option in book.questions[key].options
        if deciding_row(book, table, {**answers, key: option.key}, language)
    )
    return next(may_settle, keys[0])


def _cases(book: Rulebook, table: ConditionTable, answers: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Each combination of exact answers that agrees with those given."""
    samples = [_sample_answers(book, table, key, answers.get(key)) for key in table.questions]
    return (dict(zip(table.questions, case, strict=True)) for case in itertools.product(*samples))


def unsettled(book: Rulebook, row: ConditionRow, answers: Mapping[str, str]) -> set[str]:
    """The questions that an open row still depends on: unanswered, or answered too loosely."""
    return {
        key
        for key, condition in row.when.items()
        if key not in answers
        or (book.questions[key].kind is QuestionKind.DAYS and not lies_within(answers[key], condition))
    }


def lies_within(days: str, wider: str) -> bool:
    (least, most), (first, last) = days_range(days), days_range(wider)
    return first <= least and most <= last


def _fits(book: Rulebook, row: ConditionRow, answers: Mapping[str, str]) -> bool:
    return all(_may_hold(book, key, row.when[key], answers[key]) for key in row.when if key in answers)


def _may_hold(book: Rulebook, question: str, condition: str, answer: str) -> bool:
    if book.questions[question].kind is QuestionKind.DAYS:
        (least, most), (first, last) = days_range(answer), days_range(condition)
        return first <= most and least <= last
    return answer in (option.strip() for option in condition.split(","))


@dataclass(frozen=True)
class Coverage:
    # Combinations of answers that no row covers: they go to a person.
    gaps: list[dict[str, str]]
    # Pairs of row numbers, from 1, that both cover some case.
    overlaps: list[tuple[int, int]]


def gaps_and_overlaps(book: Rulebook, table: ConditionTable) -> Coverage:
    """Raises ValueError for a malformed range or a table too large to check."""
    gaps: list[dict[str, str]] = []
    overlaps: set[tuple[int, int]] = set()
    for count, answers in enumerate(_cases(book, table, {})):
        if count == MAX_CASES:
            raise ValueError(f"more than {MAX_CASES} combinations of answers")
        fitting = [number for number, row in enumerate(table.rows, start=1) if _fits(book, row, answers)]
        if not fitting:
            gaps.append(answers)
        overlaps.update(itertools.combinations(fitting, 2))
    return Coverage(gaps, sorted(overlaps))


def _sample_answers(book: Rulebook, table: ConditionTable, key: str, given: str | None) -> list[str]:
    question = book.questions[key]
    if question.kind is not QuestionKind.DAYS:
        return [given] if given else [option.key for option in question.options]
    # Every stretch of days that the rows treat alike begins at one of these.
    least, most = days_range(given or "0-")
    starts = {least}
    for first, last in (days_range(row.when[key]) for row in table.rows if key in row.when):
        starts.add(first)
        if last != float("inf"):
            starts.add(int(last) + 1)
    return [str(day) for day in sorted(starts) if least <= day <= most]
