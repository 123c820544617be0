"""The words that stand for numbers, in every inflection."""

from decimal import Decimal
from functools import cache

from language.inflection import russian_forms

_VALUES = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))
_ENGLISH = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
"""
_RUSSIAN = """
    ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорок
    пятьдесят шестьдесят семьдесят восемьдесят девяносто сто двести триста четыреста пятьсот шестьсот
    семьсот восемьсот девятьсот
"""
_MISSPELT = {"fourty": 40, "ninty": 90, "пятдесят": 50, "шестдесят": 60, "одинадцать": 11}
_RUSSIAN_OTHERS = {"полтора": "1.5", "двое": "2", "трое": "3", "четверо": "4", "пятеро": "5"}
# Far more often a family, a honeycomb or "alone" than a number.
_LOOKALIKES = ("семью", "сот", "одни", "одних", "одним", "одними")

_ENGLISH_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_RUSSIAN_SCALES = {
    "десяток": 10, "дюжина": 12, "сотня": 100, "тысяча": 10**3, "тыща": 10**3, "косарь": 10**3,
    "миллион": 10**6, "миллиард": 10**9,
}  # fmt: skip
# These multiply a number and mean nothing without one.
SHORT_SCALES = {
    "k": 10**3,
    "к": 10**3,
    "grand": 10**3,
    "тыс": 10**3,
    "млн": 10**6,
    "mln": 10**6,
    "ляма": 10**6,
}

_ENGLISH_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_RUSSIAN_ORDINALS = "первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый"
_ADJECTIVE_ENDINGS = "ый ой ий ая ое ые ого ому ым ом ую ых ыми ья ье ьи ьего ьему ьим ьем ьей ью ьих"


def _inflected(lemma: str) -> set[str]:
    return russian_forms(lemma, "ADJF" if lemma == "один" else "NOUN" if lemma == "ноль" else "NUMR")


@cache
def cardinals() -> dict[str, Decimal]:
    table = {word: Decimal(value) for word, value in zip(_ENGLISH.split(), _VALUES, strict=False)}
    table |= {word: Decimal(value) for word, value in _MISSPELT.items()}
    for lemma, value in (*zip(_RUSSIAN.split(), _VALUES, strict=True), *_RUSSIAN_OTHERS.items()):
        table |= dict.fromkeys(_inflected(lemma), Decimal(value))
    return {word: value for word, value in table.items() if word not in _LOOKALIKES}


@cache
def scales() -> dict[str, int]:
    russian = {
        form: value for lemma, value in _RUSSIAN_SCALES.items() for form in russian_forms(lemma, "NOUN")
    }
    return _ENGLISH_SCALES | russian


@cache
def ordinals() -> dict[str, int]:
    table = {word: place for place, word in enumerate(_ENGLISH_ORDINALS.split(), 1)} | {"last": -1}
    for place, lemma in enumerate(_RUSSIAN_ORDINALS.split(), 1):
        table |= {lemma[:-2] + ending: place for ending in _ADJECTIVE_ENDINGS.split()}
    return table | dict.fromkeys(russian_forms("последний", "ADJF"), -1)
