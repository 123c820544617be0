from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MOST_PROBLEMS = 20


class TableError(Exception):
    """The file cannot be used. Each problem is a sentence for staff that names the place and the cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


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

    def raise_any(self) -> None:
        if self._found:
            raise TableError(*self._found)
