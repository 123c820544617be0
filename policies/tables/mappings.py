"""Staff's own matching of columns and statuses: guessed the first time, and remembered after that."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256

from django.db.models import Model
from rapidfuzz import fuzz

from policies.tables.columns import ChoiceColumn, Column, plain_header, plain_value
from policies.tables.models import SavedMapping
from policies.tables.problems import Outline
from policies.tables.read import Choices, Table
from policies.tables.visibility import VisibilityColumn

LEAST_LIKENESS = 90
SHORTEST_NAME = 3
_NEGATION = re.compile(r"\b(?:not?|не|нет)\b")


def with_remembered(model: type[Model], headers: Iterable[str], choices: Choices) -> Choices:
    saved = SavedMapping.objects.filter(layout=_layout_key(model, headers)).first()
    if not saved:
        return choices
    keys = saved.values.keys() | choices.values.keys()
    values = {key: saved.values.get(key, {}) | choices.values.get(key, {}) for key in keys}
    return replace(choices, columns=saved.columns | choices.columns, values=values)


def remember(model: type[Model], table: Table) -> None:
    if table.choices.columns or table.choices.values:
        SavedMapping.objects.update_or_create(
            layout=_layout_key(model, table.outline.headers),
            defaults={"columns": table.choices.columns, "values": table.choices.values},
        )


def guess_columns(columns: Sequence[Column], outline: Outline) -> dict[str, str]:
    """For the columns that no header names. A guess is only ever offered."""
    free = [header for header in outline.headers if header not in outline.matched.values()]
    likely = [
        (fuzz.ratio(name, plain_header(header)), column.key, header)
        for column in columns
        if column.key not in outline.matched and not isinstance(column, VisibilityColumn)
        for name in map(plain_header, column.names)
        for header in free
        if min(len(name), len(plain_header(header))) >= SHORTEST_NAME
        and fuzz.partial_ratio(name, plain_header(header)) >= LEAST_LIKENESS
    ]
    guesses: dict[str, str] = {}
    for _likeness, key, header in sorted(likely, key=lambda guess: -guess[0]):
        if key not in guesses and header not in guesses.values():
            guesses[key] = header
    return guesses


def guess_value(column: ChoiceColumn, value: str) -> str:
    """The meaning of the known status that it contains: "shipped by courier" is shipped."""
    plain = plain_value(value)
    found = {meaning for name, meaning in column.meanings.items() if name and f" {name} " in f" {plain} "}
    return found.pop() if len(found) == 1 and not _NEGATION.search(plain) else ""


def _layout_key(model: type[Model], headers: Iterable[str]) -> str:
    named = sorted(set(headers) - {""})
    return sha256("\n".join([model._meta.label, *named]).encode()).hexdigest()
