"""Percentages, and which of them are discounts."""

import re
from decimal import Decimal

from language.figures import Figure
from language.inflection import vocabulary
from language.units import PERCENT

_DISCOUNT = re.compile(
    r"discount\w*|disc?o?unt|coupon|promo\w*|voucher|rebate|cheaper|knock|reduc\w+|markdown|cashback|sale"
    r"|sav(?:e|es|ed|ings?)|с?эконом\w+|выгод\w+|распродаж\w+"
    r"|скид\w+|скин\w+|уступ\w+|\w{0,2}дешевле|сбро[сш]\w+|сбав\w+|сни[зж]\w+|купон\w*|промо\w*|к[еэ]шб[еэ]к\w*"
)
_BARGAINING = re.compile(
    r"give|gave|do|make|take|offer\w*|promis\w+|least|even|minus|deal|price|agreed|settle"
    r"|да(?:й|йте|дите|ть|ли|л|ла|вай|вайте)|сдела\w+|\w{0,2}обеща\w+|хотя|хоть|минус|цен[аыуе]|договор\w+"
    r"|соглас\w+|одобр\w+|approved"
)
_NOT_A_PRICE = re.compile(
    r"vat|tax|fee|interest|apr|deposit|upfront|prepay\w*|cotton|wool|polyester|sure|certain|genuine|original"
    r"|battery|charg\w+|brightness|volume|humidity|safe|natural|guarantee\w*"
    r"|ндс|налог\w*|комисси\w+|годовых|предоплат\w+|хлоп\w+|шерст\w+|уверен\w*|оригинал\w*|\w{0,3}заря[дж]\w*"
    r"|батаре\w+|аккумулятор\w*|яркост\w+|громкост\w+|влажност\w+|гарант\w+"
)
# A message of these and a percentage is a counter-offer: "ok, how about 10 %?"
_SMALL_WORDS = vocabulary(
    "ok okay fine then how what about and or just only maybe please is possible can i get , "
    "можно а ну ладно если тогда может"
)
_HALF_OF = vocabulary("price off цены стоимости")
_REDUCTION = re.compile(r"(?<![\w%])-(\d\d?) ?%")
_HALVED = re.compile(
    r"(?:половин\w (?:цены|стоимости)|(?:вдвое|в (?:два|2) раза) дешевле"
    r"|дешевле (?:вдвое|в (?:два|2) раза))\b"
)


def read_percents(figures: list[Figure], folded: str) -> tuple[tuple[Decimal, ...], tuple[Decimal, ...]]:
    """All the percentages, and the discounts among them."""
    # A minus sign, as in «-15 % на всё», is lost among the tokens.
    reductions = {Decimal(digits) for digits in _REDUCTION.findall(folded)}
    found = [(Decimal(50), True)] if _HALVED.search(folded) else []
    for figure in figures:
        if PERCENT.fullmatch(figure.after[0]) or figure.after[:2] == ("per", "cent"):
            is_discount = figure.value in reductions or (figure.value <= 100 and _is_discount(figure))
            found.append((figure.value, is_discount))
        elif figure.own[0] in ("half", "пол") and _HALF_OF & set(figure.after[:2]):
            found.append((Decimal(50), True))
        elif PERCENT.fullmatch(figure.before[0]) and figure.before[0] != "%":
            # «процентов десять» is "ten percent or so".
            found.append((figure.value, _is_discount(figure)))
    return tuple(value for value, _ in found), tuple(value for value, is_discount in found if is_discount)


def _is_discount(figure: Figure) -> bool:
    after = figure.after[2:] if figure.after[0] == "per" else figure.after[1:]
    if after[0] in ("off", "less", "lower") or _DISCOUNT.fullmatch(after[0]):
        return True
    if _NOT_A_PRICE.fullmatch(after[0]):
        return False
    if after[:2] in (("extra", "off"), ("more", "off"), ("further", "off")):
        return True
    # The nearest telling word decides: "скидка 10 %, НДС 20 %".
    for word in (*figure.before, *after):
        if _NOT_A_PRICE.fullmatch(word):
            return False
        if _DISCOUNT.fullmatch(word):
            return True
    around = {word for word in (*figure.before, *after) if word and not PERCENT.fullmatch(word)}
    return figure.value < 100 and (around <= _SMALL_WORDS or any(map(_BARGAINING.fullmatch, figure.before)))
