"""Numbers in a text, in digits or in words."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from language.folding import clean, fold
from language.lexicon import BUILT_IN, WORDS, listed, respelt
from language.ru import inflections

_GROUPED = r"[1-9]\d{0,2}(?:(?:[ ,.']\d{3}){1,4}|(?:,\d\d){1,3},\d{3})(?:[.,]\d{1,2})?(?!\d)"
# Digits that follow letters belong to a model's name, as in "s24"; "usd50" is a number.
_TOKEN = re.compile(
    rf"\b{WORDS.currency}(?<=\w\w)(?=\d)|{_GROUPED}|\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[a-z]+|\d\w*)?|[^\w\s-]|\n"
)
_DIGITS = re.compile(r"([\d ,.']{1,19}?)(?:[.,](\d{1,2}))?")
_ROMAN = re.compile(r"\b[IVX]{2,}\b")
_VALUES = {
    "cardinals": (*range(20), *range(20, 100, 10), *range(100, 1000, 100)),
    "ordinals": (-1, *range(1, 11)),
    "scales": (12, 100, 10**3, 10**6, 10**9),
}


class Number(NamedTuple):
    value: Decimal
    # The number is tokens[start:end].
    start: int
    end: int


@cache
def numerals(kind: str) -> dict[str, int]:
    """In every inflection. Each language lists its words in the order of their values."""
    return {
        form: value
        for code in BUILT_IN
        for lemmas, value in zip(listed(kind, code), _VALUES[kind], strict=False)
        for lemma in lemmas.split("/")
        for form in map(fold, inflections(lemma))
        if form not in WORDS.numeral_lookalike
    }


def tokenize(folded: str) -> list[str]:
    """Words, numbers and signs, with idioms made plain: «полгода» is "0.5" and «года»."""
    return [match[0] for match in _TOKEN.finditer(respelt(folded, "figure_idioms"))]


def read_numbers(tokens: Sequence[str]) -> list[Number]:
    numbers, at = [], 0
    while at < len(tokens):
        if number := _read_number(tokens, at):
            numbers.append(number)
        at = number.end if number else at + 1
    return numbers


def has_figure(text: str) -> bool:
    """Any digit or numeral word. In doubt, yes."""
    if any(sign.isnumeric() or sign in "%‰" for sign in text) or _ROMAN.search(clean(text)):
        return True
    folded = WORDS.counts_nothing.regex.sub(" ", fold(text))
    values = (numerals(kind).get(word, -1) for word in re.findall(r"\w+", folded) for kind in _VALUES)
    return WORDS.other_figure.occur_in(folded) or any(value >= 0 for value in values)


def _digits(token: str) -> Decimal | None:
    if re.fullmatch(r"0[.,]\d{1,9}", token):
        return Decimal(token.replace(",", "."))
    match = _DIGITS.fullmatch(token) if token[:1].isdecimal() else None
    return Decimal(re.sub(r"\D", "", match[1]) + "." + (match[2] or "")) if match else None


def _count(word: str) -> Decimal:
    return _digits(word) or Decimal(numerals("cardinals").get(word, 0))


def _read_number(tokens: Sequence[str], start: int) -> Number | None:
    total = group = Decimal(0)
    # The next word must be worth less than this to go on: "twenty five" does, "five twenty" does not.
    room, last_scale, at = 1000, 10**12, start
    while at < len(tokens):
        word = tokens[at]
        # The "k" of "5k" means nothing without a number.
        scale = numerals("scales").get(WORDS.short_scale.meaning(word) or word if at > start else word, 0)
        if at == start and (digits := _digits(word)) is not None:
            group, room = digits, 0
        elif at == start + 1 and tokens[start] in WORDS.rough_scale and 0 < (count := _count(word)) < 100:
            return Number(total * count, start, at + 1)
        elif (value := numerals("cardinals").get(word, room)) < room:
            group, room = group + value, 100 if value >= 100 else 10 if value >= 20 else 0
        elif 0 < scale < 1000 and group < 100:
            group, room = (group or Decimal(1)) * scale, 100 if scale == 100 else 0
        elif 1000 <= scale < last_scale:
            total += (group if at > start else 1) * scale
            group, room, last_scale = Decimal(0), 1000, scale
        elif group and word == "½":
            group, room = group + Decimal("0.5"), 0
        else:
            break
        at += 1
    total += group
    return Number(Decimal(int(total)) if total == int(total) else total, start, at) if at > start else None
