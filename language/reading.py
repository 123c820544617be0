"""Reads a message's figures and contacts."""

import re

from language import amounts
from language.contacts import EMAIL, LINK, PHONE
from language.elapsed import counted_days, is_ahead
from language.figures import Figure, figures_in
from language.folding import clean, fold
from language.lexicon import WORDS
from language.mentions import Mentions, Money
from language.numbers import numerals, tokenize
from language.order_numbers import find_order_number
from language.units import currency_of, is_unit

_DATE_OR_TIME = re.compile(r"\b(?:\d{1,2}[./]\d{1,2}[./](?:20)?\d\d|\d{4}-\d\d-\d\d|\d{1,2}:\d\d)\b")
_REDUCTION = re.compile(r"(?<![\w%])-(\d\d?) ?%")
_OPENING = re.compile(rf"[^\w👍👎+]*(?:{WORDS.hesitation}\W+)?")
_PLACE = re.compile(rf"(?:^\W*(?=.\W*$)|\b{WORDS.option} |\b(?=.{WORDS.ordinal_ending}\b))([1-9])(?!\d)")


def read_mentions(text: str, record_names: tuple[str, ...] = ()) -> Mentions:
    rest = clean(text)
    if order := find_order_number(rest, record_names):
        rest = f"{rest[: order.start('code')]} ; {rest[order.end('code') :]}"
    emails = [match[0].lower() for match in EMAIL.finditer(rest)]
    rest = LINK.sub(" ; ", EMAIL.sub(" ; ", rest))
    phones = [re.sub(r"[^\d+]", "", match[0]) for match in PHONE.finditer(rest)]
    folded = fold(_DATE_OR_TIME.sub(" ; ", PHONE.sub(" ; ", rest)))
    tokens = tokenize(_REDUCTION.sub(r"\1 % off", folded))
    figures = figures_in(tokens)
    percents = [figure for figure in figures if figure.unit in WORDS.percent]
    sums = list(filter(amounts.is_sum, figures))
    spans = [(figure, days[1]) for figure in figures if (days := counted_days(figure))]
    # "Today" is a deadline, unless something happened on it.
    has_happened = WORDS.verb.occur_in(folded)
    ahead = (days for span, days in spans if is_ahead(span) or not (span.value or has_happened))
    bare = re.fullmatch(r"\s*(\d{1,3})[\s.]*", text)
    return Mentions(
        order_number=order["code"].upper() if order else "",
        email=next(iter(emails), ""),
        phone=next(iter(phones), ""),
        contacts=tuple(dict.fromkeys(emails + phones)),
        percents=tuple(figure.value for figure in percents),
        discounts=tuple(figure.value for figure in percents if amounts.is_discount(figure)),
        sums=tuple(map(_money, sums)),
        sums_off=tuple(map(_money, filter(amounts.is_taken_off, sums))),
        budget=_largest(list(filter(amounts.is_budget, sums))),
        possible_budget=_largest(list(filter(amounts.may_be_budget, figures))),
        per_piece=any(map(amounts.is_per_piece, sums)),
        quantity=max((int(figure.value) for figure in figures if amounts.is_count(figure)), default=None),
        deadline_days=next(ahead, None),
        days_ago=next((days for span, days in spans if span.rest[0] in WORDS.ago), None),
        days=int(bare[1]) if bare else next((days for _, days in spans), None),
        agrees=_agrees(folded.strip()[:60]),
        ordinals=_places(tokens, folded),
    )


def _money(figure: Figure) -> Money:
    return Money(amount=figure.value, currency=currency_of(figure.unit))


def _largest(sums: list[Figure]) -> Money | None:
    return max(map(_money, sums), key=lambda money: money.amount, default=None)


def _agrees(opening: str) -> bool | None:
    said = _OPENING.sub("", opening, count=1)
    return False if WORDS.no.regex.match(said) else True if WORDS.yes.regex.match(said) else None


def _places(tokens: list[str], folded: str) -> tuple[int, ...]:
    said = WORDS.not_a_place.regex.sub(" ", " ".join(tokens)).split()
    pairs = zip(said, [*said[1:], ""], strict=False)
    in_words = [numerals("ordinals").get(word) for word, after in pairs if not is_unit(after)]
    in_digits = list(map(int, _PLACE.findall(folded)))
    return tuple(dict.fromkeys(filter(None, in_words + in_digits)))
