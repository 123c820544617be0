"""Discounts that a business's own text names. "100 % cotton" and "20 % VAT" are not among them."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

from language.reading import read_mentions
from language.words import sentences

_CUE = (
    r"(?:\b(?:discount\w*|rebates?|cash-?back|sav(?:e|ings?)|cheaper|reduc\w+|markdowns?|half[- ]price"
    r"|скид\w+|скин\w+|уступ\w+|к[еэ]шб[еэ]к\w*|с?эконом\w+|дешевле|сни[жз]\w+|уцен\w+|полцены)\b"
    r"|(?<=(?:[%\d]|cent|dollars|euros|pounds|r[ou]+bles|half|third|quarter)(?: \w+)? )off\b)"
)
_PERCENT = r"(?:%|\bper ?cent\b|\bпроцент\w*)"
_LINK = r"(?:of|up|to|is|by|в|до|на|размере|составляет)\b"
# Prepositions, adverbs and verbs: none is the thing that a percentage is a share of.
_AFTER_A_DISCOUNT = (
    r"(?:on|for|if|when|with|to|from|at|in|until|only|today|now|is|are|will|applies|runs|lasts"
    r"|на|для|при|по|за|от|до|с|в|если|только|сегодня|всем|уже|\w+(?:[аеуя][ею]т|тся|на|ны))\b"
)

CUE = regex.compile(_CUE, regex.IGNORECASE)
# The share of something else: a percentage that describes the next word, with no cue just before it.
OTHER_SHARE = regex.compile(
    rf"(?<!{_CUE}(?:[\s:—–-]|{_LINK})*)\b(?<!\d[.,])[\w.,]+\s*{_PERCENT}"
    rf"(?!\s+(?:\w+\s+)?{_CUE})\s+(?!{_AFTER_A_DISCOUNT})\w+",
    regex.IGNORECASE,
)
CLAUSE_END = regex.compile(r";|,(?!\d)|\s(?:and|but|и|но)\s", regex.IGNORECASE)
DENIAL = regex.compile(
    r"\b(?:no|not|never|cannot|не|нет|нельзя)\b(?!\s+(?:more|более|больше))|n['’]t\b", regex.IGNORECASE
)


class Discount(NamedTuple):
    words: str
    # None for a sum off.
    percent: Decimal | None
    # False where the text may be denying it, or the figure may be about something else.
    is_certain: bool


def discounts_in(text: str) -> Iterator[Discount]:
    for sentence in sentences(text):
        if not CUE.search(sentence):
            continue
        for clause in CLAUSE_END.split(sentence):
            has_cue = bool(CUE.search(clause))
            mentions = read_mentions(OTHER_SHARE.sub("", clause))
            if mentions.percents:
                yield Discount(clause.strip(), max(mentions.percents), has_cue and not DENIAL.search(clause))
            elif has_cue and any(money.currency for money in mentions.sums):
                yield Discount(clause.strip(), None, is_certain=False)
