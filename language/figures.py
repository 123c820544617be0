"""A number together with the words around it."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import takewhile

from language.lexicon import WORDS
from language.numbers import read_numbers
from language.units import is_unit

_REACH = 7
_SENTENCE_ENDS = (".", "!", "?", ";", "\n")
_LEADING_SIGNS = ("$", "£", "€")


@dataclass(frozen=True)
class Figure:
    value: Decimal
    own: tuple[str, ...]
    # Within its sentence, the nearest first, and padded with "" so that any index within reach is safe.
    before: tuple[str, ...]
    after: tuple[str, ...]
    # On either side of it: "$5", "5 days", «дня три».
    unit: str
    # The words beyond the unit. A range's top has those that lead to its foot.
    lead_in: tuple[str, ...]
    rest: tuple[str, ...]
    # The 10 of "10 to 20", and else the value itself.
    least: Decimal


def figures_in(tokens: list[str]) -> list[Figure]:
    figures: list[Figure] = []
    last_end = -_REACH
    for value, start, end in read_numbers(tokens):
        before = lead_in = _in_sentence(tokens[max(0, start - _REACH) : start][::-1])
        after = rest = _in_sentence(tokens[end : end + _REACH])
        # In "3 $500 phones" the sign belongs to the second number.
        has_unit = is_unit(after[0]) and not (after[0] in _LEADING_SIGNS and after[1][:1].isdecimal())
        unit, least = "", value
        if before[0] in _LEADING_SIGNS or (
            before[0] in WORDS.leading_unit and not has_unit and last_end != start - 1
        ):
            unit, lead_in = before[0], before[1:]
        elif has_unit:
            unit, rest = after[0], after[1:]
        lead_in = (*(word for word in lead_in if word not in WORDS.filling), "", "")
        joint = " ".join(word for word in tokens[last_end:start] if word not in WORDS.currency)
        is_range = joint in WORDS.range or (not joint and tokens[start].isalpha())
        if figures and is_range and figures[-1].value < value:
            least, lead_in = figures[-1].value, figures[-1].lead_in
        figures.append(Figure(value, tuple(tokens[start:end]), before, after, unit, lead_in, rest, least))
        last_end = end
    return figures


def _in_sentence(nearest_first: list[str]) -> tuple[str, ...]:
    kept = tuple(takewhile(lambda token: token not in _SENTENCE_ENDS, nearest_first))
    return kept + ("",) * (_REACH - len(kept))
