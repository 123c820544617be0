"""What a figure is: a sum of money, a count of things, or a percentage."""

import re

from language.figures import Figure
from language.inflection import grammar_of
from language.lexicon import WORDS
from language.numbers import numerals
from language.ru import is_russian, is_russian_noun
from language.units import currency_of, is_unit
from language.words import is_common

_YEARS = range(2010, 2041)
_RESOLUTIONS = (2000, 4000, 8000)


def is_sum(figure: Figure) -> bool:
    """With a currency, in thousands, or led by a word of price."""
    if figure.unit:
        return bool(currency_of(figure.unit))
    if _names_things(figure.rest[0]):
        return False
    is_cued = is_budget(figure) or figure.lead_in[0] in WORDS.paying or figure.lead_in[0] in WORDS.costing
    if figure.own[-1] in WORDS.short_scale or 1000 in map(numerals("scales").get, figure.own):
        # "4k" is as often a screen's resolution.
        is_plain = (
            figure.own[-1] not in ("k", "к")
            or figure.value not in _RESOLUTIONS
            or figure.least < figure.value
        )
        return is_plain or (is_cued and _ends_phrase(figure))
    smallest = 0 if is_per_piece(figure) else 100 if figure.lead_in[0] in WORDS.also_of_time else 10
    return is_cued and figure.value >= smallest and figure.value not in _YEARS


def is_budget(figure: Figure) -> bool:
    return _follows(figure, WORDS.ceiling.pattern) or figure.rest[0] in WORDS.at_the_most


def may_be_budget(figure: Figure) -> bool:
    """Any sum, or large number that is nothing else, unless it is a floor, a price quoted or a sum off."""
    is_floor = _follows(figure, WORDS.floor.pattern) and figure.least == figure.value
    if is_floor or figure.lead_in[0] in WORDS.costing or is_taken_off(figure):
        return False
    is_bare = not (figure.unit or _follows_name(figure) or figure.value in _YEARS) and _ends_phrase(figure)
    return is_sum(figure) or (is_bare and (figure.value >= 100 or figure.least < figure.value >= 20))


def is_per_piece(figure: Figure) -> bool:
    return figure.lead_in[0] in WORDS.each_before or bool(WORDS.each.regex.match(" ".join(figure.rest)))


def is_taken_off(figure: Figure) -> bool:
    return figure.rest[0] in WORDS.off or _follows(figure, rf"{WORDS.reduction}(?: {WORDS.ceiling}| by| на)?")


def is_count(figure: Figure) -> bool:
    if figure.unit or figure.value < 1 or figure.value % 1:
        return figure.unit in WORDS.piece and figure.value >= 1
    if is_sum(figure) or figure.own == ("one",) or figure.own[-1] in WORDS.short_scale:
        return False
    first, second = figure.rest[:2]
    is_of_things = _names_things(first) or (_names_things(second) and not _ends_phrase(figure))
    lead = figure.lead_in[0]
    is_free = not lead.isalpha() or is_russian(lead) or _follows(figure, WORDS.before_count.pattern)
    is_counted = lead in WORDS.buying or (is_of_things and is_free and not _follows_name(figure))
    return is_counted and figure.value not in _YEARS


def is_discount(percent: Figure) -> bool:
    """Not "100 % cotton" or "20 % VAT". The nearest telling word decides."""
    if percent.value > 100 or percent.rest[0] in WORDS.other_rate:
        return False
    around = [word for word in (percent.rest[0], *percent.lead_in, *percent.rest[1:]) if word.isalpha()]
    nearest = next((word for word in around if word in WORDS.other_rate or word in WORDS.discount), "")
    if nearest or percent.rest[0] in WORDS.off:
        return nearest in WORDS.discount or percent.rest[0] in WORDS.off
    # With only small words around it, it is a counter-offer: "ok, how about 10 %?"
    is_offer = all(word in WORDS.offering for word in around)
    is_offer = is_offer or WORDS.bargaining.occur_in(" ".join(percent.lead_in))
    return percent.value < 100 and is_offer and _ends_phrase(percent)


def _follows(figure: Figure, pattern: str) -> bool:
    return bool(re.search(rf"\b{pattern}$", " ".join(reversed(figure.lead_in)).strip()))


def _ends_phrase(figure: Figure) -> bool:
    word = figure.rest[0]
    return not word.isalpha() or is_common(word) or word in WORDS.filler or word in WORDS.paying


def _follows_name(figure: Figure) -> bool:
    """Then the number belongs to the name: "iPhone 15 cases"."""
    word, earlier = figure.lead_in[:2]
    is_set_apart = figure.before[0] != word and figure.least == figure.value
    if is_set_apart or not word[:1].isalpha() or is_common(word) or word in WORDS.floor:
        return False
    return is_russian_noun(word) if is_russian(word) else earlier not in WORDS.before_verb


def _names_things(word: str) -> bool:
    is_other = is_unit(word) or is_common(word) or word in WORDS.at_the_most
    return grammar_of(word).names_things(word) and not is_other
