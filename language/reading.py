"""Reads a message's figures and contacts."""

import re

from language.amounts import is_budget, is_per_piece, is_taken_off, read_quantity, read_sums
from language.contacts import EMAIL, LINK, PHONE
from language.figures import figures_in
from language.folding import clean, fold
from language.mentions import Mentions
from language.numbers import tokenize
from language.numerals import ordinals
from language.order_numbers import find_order_number
from language.percents import read_percents
from language.spans import read_spans, spell_out_ones
from language.units import days_in

_DATE_OR_TIME = re.compile(r"\b(?:\d{1,2}[./]\d{1,2}[./](?:20)?\d\d|\d{4}-\d\d-\d\d|\d{1,2}:\d\d)\b")
_OPENING = r"\W*(?:(?:well|oh|um|hm+|ну|а|ой|э+)\W+)?"
_NEITHER = re.compile(
    rf"{_OPENING}(?:no (?:one|idea|problem|worries)|not sure|не (?:знаю|помню|уверен\w?))\b"
)
_NO = re.compile(
    rf"{_OPENING}(?:(?:no+|nope|nah|never|not (?:really|yet|at all)|(?:of course|absolutely|definitely) not"
    r"|нет+|неа|не-а|нету|да нет|конечно,? нет|никак нет|не надо|не нужно|неверно|ни разу)\b"
    r"|(?:не|n|i (?:did|have|do) ?n[o']?t)(?=\W*$|,)|👎)"
)
_YES = re.compile(
    rf"{_OPENING}(?:(?:yes+|yeah|yea|yep|yup|sure|ok|okay|correct|exactly|of course|absolutely|definitely"
    r"|that'?s right|да+|ага|угу|конечно|верно|именно|ок|окей|так точно|все верно)\b"
    r"|(?:y|right|i (?:did|have|do)|хорошо|ладно|давай(?:те)?|точно)(?=\W*$|,))|\s*(?:👍|\+\s*$)"
)
_PLACE_IN_DIGITS = re.compile(
    r"^\W*([1-9])\W*$|\b(?:option|вариант|пункт|number|номер) ([1-9])\b|\b([1-9])(?:st|nd|rd|th|-?[ыои]?й)\b"
)
# «Тысяч до пяти» is «до пяти тысяч», said roughly.
_ROUGH_THOUSANDS = re.compile(
    r"(?:^|(?<=[,.] )|(?<=бюджет ))(тысяч[иу]?|тыщи?) ((?:до |за )?"
    r"(?:\d\d?|дв[еу]х?|тр[ие]х?|четырех?|(?:пят|шест|сем|вос[еь]м|девят|десят|\w+дцат)[ьи]))\b"
)
_NOT_A_PLACE = frozenset(
    ("time", "night", "name", "hand", "of", "раз", "числа", "очередь", "неделе", "время", "сутки")
)


def read_mentions(text: str) -> Mentions:
    rest = clean(text)
    order = find_order_number(rest)
    if order:
        rest = f"{rest[: order.start('code')]} ; {rest[order.end('code') :]}"
    emails = [match[0].lower() for match in EMAIL.finditer(rest)]
    rest = LINK.sub(" ; ", EMAIL.sub(" ; ", rest))
    phones = [re.sub(r"[^\d+]", "", match[0]) for match in PHONE.finditer(rest)]
    folded = spell_out_ones(fold(_DATE_OR_TIME.sub(" ; ", PHONE.sub(" ; ", rest))))
    folded = _ROUGH_THOUSANDS.sub(r"\2 \1", folded)

    tokens = tokenize(folded)
    figures = figures_in(tokens)
    percents, discounts = read_percents(figures, folded)
    sums = read_sums(figures, folded)
    spans = read_spans(figures, folded)
    bare_number = re.fullmatch(r"\s*(\d{1,3})[\s.]*", text)
    return Mentions(
        order_number=order["code"].upper() if order else "",
        email=next(iter(emails), ""),
        phone=next(iter(phones), ""),
        contacts=tuple(dict.fromkeys(emails + phones)),
        percents=percents,
        discounts=discounts,
        sums=tuple(money for money, _ in sums),
        sums_off=tuple(money for money, figure in sums if figure and is_taken_off(figure)),
        budget=next((money for money, figure in sums if figure and is_budget(figure)), None),
        per_piece=any(figure and is_per_piece(figure) for _, figure in sums),
        quantity=read_quantity(figures),
        deadline_days=spans.ahead,
        days_ago=spans.behind,
        days=int(bare_number[1]) if bare_number else spans.any,
        agrees=_agrees(folded),
        ordinals=_places(tokens, folded),
    )


def _agrees(folded: str) -> bool | None:
    opening = folded.strip()[:60]
    if _NEITHER.match(opening):
        return None
    if _NO.match(opening):
        return False
    return True if _YES.match(opening) else None


def _places(tokens: list[str], folded: str) -> tuple[int, ...]:
    in_words = [
        ordinals()[word]
        for before, word, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
        if word in ordinals() and before not in ("a", "at", "to") and after not in _NOT_A_PLACE
        if f"во-{word}" not in folded and (before, word) != ("во", "первых")
        if days_in(after) is None
        # In "how long does the battery last" it is a verb.
        if word != "last" or before in ("", "the", "and", "or", "vs") or after == "one"
    ]
    in_digits = [int("".join(groups)) for groups in _PLACE_IN_DIGITS.findall(folded)]
    return tuple(dict.fromkeys(in_words + in_digits))
