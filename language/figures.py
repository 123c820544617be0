"""A number together with the words around it."""

from dataclasses import dataclass
from decimal import Decimal

from language.numbers import read_numbers

_REACH = 7
_SENTENCE_ENDS = (".", "!", "?", ";", "\n")
_ABBREVIATIONS = ("тыс", "млн", "rs", "руб", "р", "шт")


@dataclass(frozen=True)
class Figure:
    value: Decimal
    own: tuple[str, ...]
    # Within its sentence, the nearest first, and padded with "" so that any index within reach is safe.
    before: tuple[str, ...]
    after: tuple[str, ...]

    @property
    def is_digits(self) -> bool:
        return self.own[0][0].isdecimal()


def figures_in(tokens: list[str]) -> list[Figure]:
    tokens = [
        token
        for at, token in enumerate(tokens)
        if token != "." or not at or tokens[at - 1] not in _ABBREVIATIONS
    ]
    return [
        Figure(
            number.value,
            tuple(tokens[number.start : number.end]),
            _in_sentence(tokens[max(0, number.start - _REACH) : number.start][::-1]),
            _in_sentence(tokens[number.end : number.end + _REACH]),
        )
        for number in read_numbers(tokens)
    ]


def _in_sentence(nearest_first: list[str]) -> tuple[str, ...]:
    end = next((at for at, token in enumerate(nearest_first) if token in _SENTENCE_ENDS), len(nearest_first))
    return (*nearest_first[:end], *[""] * (_REACH - end))
