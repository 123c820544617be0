"""What a question allows the model reader to answer, and the check that it kept to that."""

import re
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import TypeVar

from routing.rulebook.schema import Question, QuestionKind
from routing.situation import Situation

Offered = TypeVar("Offered")

_DAYS = re.compile(r"(\d{1,4})(?:-(\d{1,4})?)?", re.ASCII)


def allowed_values(question: Question, language: str) -> str:
    if question.kind is QuestionKind.DAYS:
        return "days, as 6, 10-14 or 15-"
    if question.kind is QuestionKind.DATE:
        return "in how many days, as 3"
    return " | ".join(f"{option.key} ({option.title.get(language, '')})" for option in question.options)


def checked_value(situation: Situation, question: Question, value: str) -> str:
    """Empty unless it is one of those."""
    if question.kind is QuestionKind.CHOICE:
        return next((option.key for option in question.options if option.key.lower() == value.lower()), "")
    days = _DAYS.fullmatch(value)
    if days and question.kind is QuestionKind.DAYS and int(days[1]) <= int(days[2] or days[1]):
        return value
    if days and question.kind is QuestionKind.DATE and value == days[1]:
        return str(situation.today + timedelta(int(value)))
    return ""


def numbered(labels: Iterable[str]) -> str:
    return " | ".join(f"{place} ({label})" for place, label in enumerate(labels, start=1))


def by_number(offered: Sequence[Offered], number: str) -> Offered | None:
    return {str(place): each for place, each in enumerate(offered, start=1)}.get(number.strip())


def pairs_in(values: Iterable[str]) -> dict[str, str]:
    """By key, in small letters, from "key=value"."""
    parted = (each.partition("=") for each in values)
    return {key.strip().lower(): value.strip() for key, _sign, value in parted}
