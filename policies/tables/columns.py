"""What a column is, and which header of a file it is read from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from language.folding import fold
from policies.tables.cells import Spelling, as_number, as_text
from policies.tables.files import Cell

DASHES = ("-", "–", "—")


@dataclass(frozen=True)
class Column:
    key: str
    # Its other headers, in any language. Case, spaces and punctuation do not matter.
    headers: tuple[str, ...] = ()
    required: bool = False
    # Turns a cell that is not empty into its value, or raises ValidationError.
    parse: Callable[[Cell, Spelling], Any] = as_text
    # Less certain headers, best first. One is used only when the file has none of the others.
    fallbacks: tuple[str, ...] = ()
    # For a column that is not a field of the record.
    title: StrOrPromise = ""

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        # A dash stands for "none", but among numbers it may as well be a zero.
        is_blank = cell == "" or (cell in DASHES and not self.required and self.parse is not as_number)
        if not is_blank:
            return self.parse(cell, spelling)
        if self.required:
            raise ValidationError(_("It must not be empty."))
        return None

    def check_header(self, header: str) -> None:
        """Raises ValidationError if the header itself shows that the cells cannot be used."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.key, *self.headers, *self.fallbacks)


class UnknownValue(ValidationError):
    """Staff can say what it means."""


@dataclass(frozen=True)
class ChoiceColumn(Column):
    """A status or a flag: each cell means one of a few values."""

    labels: Mapping[str, StrOrPromise] = field(default_factory=dict)
    # By `plain_value` of a cell.
    meanings: Mapping[str, str] = field(default_factory=dict)

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        if meaning := self.meaning(plain_value(str(cell))):
            return meaning
        if super().read(cell, spelling) is None:
            return None
        raise self.unknown(cell)

    def meaning(self, value: str) -> str | None:
        return self.meanings.get(value)

    def unknown(self, cell: Cell) -> UnknownValue:
        return UnknownValue(
            _("“%(value)s” is not a %(column)s that the bot knows. Say which it means: %(values)s."),
            params={"value": str(cell)[:40], "column": self.key, "values": ", ".join(self.labels)},
        )


def meanings(spellings: Mapping[str, str]) -> dict[str, str]:
    """From each value's spellings, parted by commas."""
    return {plain_value(name): str(value) for value, names in spellings.items() for name in names.split(",")}


@lru_cache(maxsize=256)
def plain_value(text: str) -> str:
    """Signs count: WooCommerce writes 1 for published and -1 for a draft."""
    return " ".join(
        re.sub(r"(?<=\d)[.,]0+$|(?<=\w)-(?=\w)|[_.,!]", " ", fold(text[:100]).lstrip("'")).split()
    )


def plain_header(header: str) -> str:
    return re.sub(r"[^\w#]|_", "", fold(header[:100]))


def column_named(name: str, columns: Sequence[Column]) -> Column | None:
    wanted = plain_header(name)
    return next((column for column in columns if wanted in map(plain_header, column.names)), None)


def places_of(column: Column, headers: Sequence[str]) -> list[int]:
    """Where the file has the column, by its own names."""
    plain = [plain_header(header) for header in headers]
    for names in [(column.key, *column.headers), *((name,) for name in column.fallbacks)]:
        wanted = set(map(plain_header, names))
        if places := [place for place, header in enumerate(plain) if header in wanted]:
            return places
    return []
