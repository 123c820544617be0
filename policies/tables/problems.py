from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MOST_PROBLEMS = 20


@dataclass
class Outline:
    """What was made of a file's layout, so that staff can correct it."""

    # Each header, with a cell from below it.
    headers: dict[str, str] = field(default_factory=dict)
    # By column key: the header that it was read from.
    matched: dict[str, str] = field(default_factory=dict)
    # By column key: the statuses and flags that need staff to say what they mean.
    unknown_values: dict[str, list[str]] = field(default_factory=dict)
    # A sample of the text in each encoding that it may be in.
    encodings: dict[str, str] = field(default_factory=dict)


class TableError(Exception):
    """The file cannot be used. Each problem is a sentence for staff that names the place and the cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems
        # Set where another choice of columns, values or encoding may help.
        self.outline: Outline | None = None

    def __str__(self) -> str:
        return "\n".join(self.problems)


class Problems:
    """Gathers the faults of many rows, so that staff can mend them in one go."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, place: str, error: ValidationError) -> None:
        self._found.append(f"{place}: {' '.join(error.messages)}")
        if len(self._found) == MOST_PROBLEMS:
            raise TableError(*self._found, _("Checking stopped here. There may be more."))

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.add(place, error)

    def raise_any(self, *others: str) -> None:
        if self._found or others:
            raise TableError(*[*self._found, *others][:MOST_PROBLEMS])
