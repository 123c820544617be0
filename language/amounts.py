"""Sums of money and counts of goods."""

import re
from decimal import Decimal

from language.figures import Figure
from language.inflection import is_russian_noun, vocabulary
from language.mentions import Money
from language.numerals import SHORT_SCALES
from language.units import PIECES, currency_of, is_unit

_BUDGET = vocabulary(
    "under below max maximum budget within до бюджет бюджетом бюджете максимум пределах дешевле"
)
_BUDGET_AFTER = vocabulary("max maximum tops максимум макс")
_BUDGET_PAIRS = {
    ("up", "to"), ("less", "than"), ("cheaper", "than"), ("не", "дороже"), ("не", "больше"), ("не", "более"),
}  # fmt: skip
_PRICE = _BUDGET | vocabulary("""
    for at pay paid costs cost price total worth offer spend charged за по на цена цене цену стоит стоил сумма
    сумму заплачу заплатил заплатила оплатил оплатила плачу дам списали
""")
_HEDGES = vocabulary("is of about around only just like a : около примерно где то всего в")
_ONLY_WITH_LARGE_SUMS = vocabulary("at до по на within max")
_AFTER_A_PRICE = vocabulary(
    ", ) and or but if then please each apiece per for total tops и или а но если за на пожалуйста"
)
_EACH = re.compile(
    r"each|apiece|(?:per|a|/|за) (?:unit|piece|item|pc|шт|штуку|единицу|кажд\w+)|кажд\w+|per \w+"
)
_BUYING = re.compile(
    r"buy\w*|bought|order\w*|purchas\w+|take|took|need|want|get|quantity|qty|\w{0,2}куп\w+|зака[зж]\w+|возьм\w+"
    r"|бер[уе]м?|взять|нуж\w+|надо|хо[чт]\w+|парти[юяи]|количеств\w"
)
_BEFORE_A_COUNT = vocabulary(
    "for of me us about around with and have are the on , : say sell ship deliver send"
)
# "A car for a family with three kids" is one car.
_PEOPLE = re.compile(
    r"(?:grand)?(?:kids|sons|daughters)|boys|girls|toddlers|adults|passengers|seats|dogs|cats"
    r"|дет(?:ей|ьми|ям|ок)|ребенка|сынов\w+|дочер\w+|внук\w+|взросл\w+|пассажир\w+|мест\w{0,3}|собак\w*"
)
_NOT_PLURALS = vocabulary("this plus does thanks questions things problems less always was has его")
_OFF_AFTER = re.compile(r"off|discount|cashback|voucher|coupon|rebate|скидки|к[еэ]шб[еэ]ка")
_OFF_BEFORE = re.compile(
    r"discount(?:ed)?|save|cashback|rebate|voucher|coupon|reduced"
    r"|скидк\w+|скинем|уступим|с?эконом\w+|к[еэ]шб[еэ]к\w*|купон\w*|дарим"
)
_UP_TO = vocabulary("up to by до на размере")
_ONE_COIN = re.compile(r"\b(?:for a|за) (dollar|buck|euro|pound|ro?uble|рубль|доллар|бакс)\b")


def read_sums(figures: list[Figure], folded: str) -> list[tuple[Money, Figure | None]]:
    sums: list[tuple[Money, Figure | None]] = []
    for figure in figures:
        currency = _currency(figure)
        if currency or _is_bare_price(figure):
            sums.append((Money(amount=figure.value, currency=currency), figure))
    coins = [Money(amount=Decimal(1), currency=currency_of(word)) for word in _ONE_COIN.findall(folded)]
    return sums + [(coin, None) for coin in coins]


def is_budget(figure: Figure) -> bool:
    before = _lead_in(figure)
    if before[:2] == ("than", "more"):
        return before[2] in ("no", "not")
    if figure.after[bool(currency_of(figure.after[0]))] in _BUDGET_AFTER:
        return True
    return before[0] in _BUDGET or (before[1], before[0]) in _BUDGET_PAIRS


def is_per_piece(figure: Figure) -> bool:
    after = figure.after[1:] if currency_of(figure.after[0]) else figure.after
    return _lead_in(figure)[0] == "по" or bool(
        _EACH.fullmatch(after[0]) or _EACH.fullmatch(" ".join(after[:2]))
    )


def is_taken_off(figure: Figure) -> bool:
    after = figure.after[1:] if currency_of(figure.after[0]) else figure.after
    before = [word for word in _lead_in(figure) if word not in _UP_TO]
    return bool(_OFF_AFTER.fullmatch(after[0]) or _OFF_BEFORE.fullmatch(before[0]))


def read_quantity(figures: list[Figure]) -> int | None:
    """The largest count, since that is the one that a limit is about."""
    whole = (figure for figure in figures if figure.value >= 1 and figure.value == int(figure.value))
    return max((int(figure.value) for figure in whole if _is_count(figure)), default=None)


def _lead_in(figure: Figure) -> tuple[str, ...]:
    return (*(word for word in figure.before if word not in _HEDGES and not currency_of(word)), "", "", "")


def _currency(figure: Figure) -> str:
    # In "500 $ 3 pieces" the sign belongs to the first number, and in "3 $500 phones" to the second.
    leads = len(figure.before[0]) <= 3 and (not figure.before[1][:1].isdecimal() or figure.before[0] in "$£€")
    if leads and figure.before[0] not in ("р", "руб") and (currency := currency_of(figure.before[0])):
        return currency
    if figure.after[0] in ("$", "£", "€") and figure.after[1][:1].isdecimal():
        return ""
    if figure.after[0] in ("us", "американских", "российских"):
        return currency_of(figure.after[1])
    return currency_of(figure.after[0])


def _is_bare_price(figure: Figure) -> bool:
    following, lead_in = figure.after[0], _lead_in(figure)[0]
    if is_unit(following):
        return False
    stands_alone = not following or following in _AFTER_A_PRICE
    is_cued = lead_in in _PRICE or is_budget(figure)
    if figure.own[-1] in ("k", "к") and figure.value in (2000, 4000, 8000):
        # As often a screen's resolution.
        return is_cued and stands_alone and lead_in not in ("at", "на")
    if figure.own[-1] in SHORT_SCALES or figure.own[-1].startswith(("тыщ", "косар", "тысяч")):
        return stands_alone or not _names_goods(following)
    if _EACH.fullmatch(following) and following != "per":
        return is_cued
    is_year = figure.is_digits and 2010 <= figure.value <= 2040
    smallest = 100 if lead_in in _ONLY_WITH_LARGE_SUMS else 10
    is_goods = _names_goods(following) and following not in _AFTER_A_PRICE
    return is_cued and not is_year and figure.value >= smallest and (stands_alone or not is_goods)


def _names_goods(word: str) -> bool:
    if len(word) < 3 or is_unit(word) or word in _NOT_PLURALS:
        return False
    return is_russian_noun(word) if not word.isascii() else word.endswith("s")


def _is_count(figure: Figure) -> bool:
    before, after = figure.before[0], figure.after
    if after[0] in PIECES or (before in PIECES and not before.isascii() and not _currency(figure)):
        return True
    if _PEOPLE.fullmatch(after[0]):
        return False
    if is_unit(after[0]) or _currency(figure) or _is_bare_price(figure) or figure.own[0] in ("one", "a"):
        return False
    if figure.own[-1] in ("k", "к") or (figure.is_digits and 2010 <= figure.value <= 2040):
        return False
    if before in ("x", "х", "×") or after[0] in ("x", "х", "×"):
        return not (figure.before[1][:1].isdecimal() or after[1][:1].isdecimal())
    if _BUYING.fullmatch(before) or after[:2] in (("of", "them"), ("of", "these"), ("of", "those")):
        return True
    if (after[0] == "more" and not after[1]) or (before in ("another", "еще") and not after[0]):
        return True
    # After any other name the number belongs to it: "iPhone 15 cases".
    is_free = not before or before in _BEFORE_A_COUNT or not (before.isascii() or is_russian_noun(before))
    return is_free and (_names_goods(after[0]) or (after[0] not in _AFTER_A_PRICE and _names_goods(after[1])))
