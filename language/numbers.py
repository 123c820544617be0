"""Numbers in a text, in digits or in words."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from language.folding import clean, fold
from language.inflection import vocabulary
from language.numerals import SHORT_SCALES, cardinals, ordinals, scales

_GROUPED = r"[1-9]\d{0,2}(?:(?:[ ,.']\d{3}){1,4}|(?:,\d\d){1,3},\d{3})(?:[.,]\d{1,2})?(?!\d)"
# Digits that follow letters belong to a model's name, as in "s24"; "x40" and "usd50" are numbers.
_TOKEN = re.compile(
    rf"\b(?:[xх]|usd|eur|rub|rs)(?=\d)|{_GROUPED}|\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[a-z]+|\d\w*)?|[^\w\s-]|\n"
)
_DIGITS = re.compile(r"([\d ,.']{1,19}?)(?:[.,](\d{1,2}))?")
_HALF_OF = re.compile(r"\bпол[ -]?(?=(?:цены|стоимости|года|месяца|недели|дня|часа|тысячи|сотни|миллиона)\b)")
_COUPLE = vocabulary("couple пара пару пары парочку")
_HALF = vocabulary("half пол")

_OTHER_FIGURES = re.compile(
    r"""\b(?:
        hal(?:f|ve[sd]?)|quarters?|twice|thrice|(?:doubl|tripl)(?:e[sd]?|ing)(?!-?\ ?check)|couple|fortnights?
      | per\ ?cent\w*|(?:dozen|hundred|thousand|million|billion)(?:s|th)|tens|thirds|\w+(?:teenth|tieth)
      | eleventh|twelfth|(?:two|three|four|five|ten)fold|fiver|tenner|a\ grand|nil|nought
      | процент\w*|\w{0,2}половин\w*|треть|трети|четверт[ьи]|пар[ауыо]|парочк\w|обо?их\ недел\w*|нул\w{1,4}
      | полтор\w+|полтинник\w*|полсуток|полусотн\w+|стольник\w*
      | сотк[аиу]|полу(?:год|час)\w+|тыс|млн
      | вдво[ей]\w*|втрое|вчетверо|впятеро|дважды|трижды|(?:двой|трой)н\w+|(?:шест|сем|восьм|десят)еро
      | (?:двух|трех|четырех|пяти|шести|семи|восьми|девяти|десяти|сорока)(?!нар)\w{4,}
      | (?:одно|сто)(?:дневн|кратн|процентн|недельн|месячн|рубл)\w+|\w+дцат\w+|(?:десят|пят|тр)[её][рш]к\w+
    )\b|[%‰]""",
    re.VERBOSE,
)
_ROMAN = re.compile(r"\b[IVX]{2,}\b")
# Turns of phrase in which a numeral counts nothing.
_IDIOMS = re.compile(
    r"\b(?:(?:no|this|that|which|any|each|every|right|loved|little|dear)[ -]one(?=\s*(?:[.,!?]|$|is\b))"
    r"|no[ -]one|(?:loved|little) one|one of (?:our|my|the|your)|first of all|first(?=\s*(?:[.,!?]|$))"
    r"|во-первых|в первую очередь|первым делом|од(?:ин|на|ному) из|вы не од(?:ин|на)(?: на один)?)\b"
)


class Number(NamedTuple):
    value: Decimal
    # The number is tokens[start:end].
    start: int
    end: int


def tokenize(folded: str) -> list[str]:
    """Words, numbers and signs. «полгода» is two tokens."""
    return _TOKEN.findall(_HALF_OF.sub("пол ", folded))


def read_numbers(tokens: Sequence[str]) -> list[Number]:
    numbers, at = [], 0
    while at < len(tokens):
        number = _read_number(tokens, at)
        if number:
            numbers.append(number)
        at = number.end if number else at + 1
    return numbers


def has_figure(text: str) -> bool:
    """Any digit or numeral word. In doubt, yes."""
    if any(map(str.isnumeric, text)) or _ROMAN.search(clean(text)):
        return True
    folded = _IDIOMS.sub(" ", fold(text))
    return bool(_OTHER_FIGURES.search(folded) or _HALF_OF.search(folded)) or any(
        word in cardinals() or word in scales() or ordinals().get(word, 0) > 0
        for word in re.findall(r"\w+", folded)
    )


def _digits(token: str) -> Decimal | None:
    if re.fullmatch(r"0[.,]\d{1,9}", token):
        return Decimal(token.replace(",", "."))
    match = _DIGITS.fullmatch(token) if token[:1].isdecimal() else None
    return Decimal(re.sub(r"\D", "", match[1]) + "." + (match[2] or "")) if match else None


def _read_number(tokens: Sequence[str], start: int) -> Number | None:
    total = group = Decimal(0)
    # The next word must be worth less than this to go on: "twenty five" does, "five twenty" does not.
    room, last_scale, at = Decimal(1000), 10**12, start
    while at < len(tokens):
        word, following = tokens[at], tokens[at + 1 : at + 3]
        scale = scales().get(word) or (SHORT_SCALES.get(word) if _takes_short_scale(tokens, start, at) else 0)
        if at == start and (opening := _opening(word, following)) is not None:
            group, room = opening, Decimal(0)
        elif word in cardinals() and cardinals()[word] < room:
            value = cardinals()[word]
            group, room = group + value, Decimal(100 if value >= 100 else 10 if value >= 20 else 0)
        elif scale and scale < 1000 and group < 100:
            group, room = (group or 1) * Decimal(scale), Decimal(100 if scale == 100 else 0)
        elif scale and 1000 <= scale < last_scale:
            total += (group if at > start else 1) * Decimal(scale)
            group, room, last_scale = Decimal(0), Decimal(1000), scale
        elif group and (size := _and_a_half(word, following)):
            group, room, at = group + Decimal("0.5"), Decimal(0), at + size
        elif not (at > start and _joins(tokens[at - 1], word, following, room)):
            break
        at += 1
    value = total + group
    return Number(Decimal(int(value)) if value == int(value) else value, start, at) if at > start else None


def _opening(word: str, following: Sequence[str]) -> Decimal | None:
    """The value of a word that can only begin a number."""
    if word in _HALF:
        return Decimal("0.5")
    if word in _COUPLE:
        return Decimal(2)
    if word == "a" and following and following[0] == "grand" and following[1:] != ["total"]:
        return Decimal(1)
    return _digits(word)


def _takes_short_scale(tokens: Sequence[str], start: int, at: int) -> bool:
    # In «5 к пятнице» the letter is a preposition.
    is_preposition = tokens[at] == "к" and "".join(tokens[at + 1 : at + 2]).endswith(
        ("ице", "ику", "ату", "азу")
    )
    return at > start and not is_preposition


def _and_a_half(word: str, following: Sequence[str]) -> int:
    if [word, *following] == ["and", "a", "half"]:
        return 2
    return int([word, *following[:1]] == ["с", "половиной"])


def _joins(before: str, word: str, following: Sequence[str], room: Decimal) -> bool:
    """The "and" of "hundred and five", the "a" of "half a million" and the "of" of "couple of hundred"."""
    after = "".join(following[:1])
    if word == "and":
        return before in scales() and cardinals().get(after, room) < room
    return (before, word) in (("half", "a"), ("couple", "of")) and after in scales()
