"""Which quality a customer wants products compared by, and the values that can be compared."""

import re
from decimal import Decimal
from typing import NamedTuple

from language.formats import read_number
from language.words import fold


class Quality(NamedTuple):
    asked: str
    # The whole name of the attribute that holds it. None for the price.
    attribute: str | None
    wants_most: bool
    # The phrase merit_… says it.
    merit: str


_WEIGHT = "(?:net )?weight|вес|масса"
_BATTERY = "(?:battery|батаре|аккумулятор|автономн)"
_BETTER = r"\b(?:better|best|лучше)"
_QUALITIES = (
    Quality(
        r"cheape(?:r|st)|costs? less|less expensive|\w*дешевле|сам\w+ дешев\w+",
        None,
        False,
        "cheaper",
    ),
    Quality(
        r"dearer|pricier|costs? more|mo(?:re|st) expensive|дороже|сам\w+ дорог\w+",
        None,
        True,
        "dearer",
    ),
    Quality(
        r"lighte(?:r|st)|weighs? (?:less|the least)|\w*легче|сам\w+ легк\w+|меньше вес[ия]т|вес[ия]т меньше",
        _WEIGHT,
        False,
        "lighter",
    ),
    Quality(
        r"heavie(?:r|st)|weighs? (?:more|the most)|тяжелее|сам\w+ тяжел\w+|больше вес[ия]т|вес[ия]т больше",
        _WEIGHT,
        True,
        "heavier",
    ),
    Quality(
        rf"(?:lasts?|runs?|plays?) (?:the )?longe(?:r|st)|longe(?:r|st) battery|дольше|автономнее"
        rf"|{_BATTERY}.{{0,30}}{_BETTER}|{_BETTER}.{{0,10}}{_BATTERY}\w*",
        "battery life|run ?time|автономность|время (?:автономной )?работы(?: от аккумулятора)?",
        True,
        "longer_lasting",
    ),
    Quality(
        r"mo(?:re|st) power(?:ful)?|\w*мощнее|сам\w+ мощн\w+",
        "power|мощность",
        True,
        "more_powerful",
    ),
    Quality(
        r"holds? (?:more|(?:the )?most)|(?:bigge|large)(?:r|st) capacity|вместительнее|сам\w+ вместительн\w+"
        r"|больше (?:объем|вмеща\w+|по объему)|объем больше",
        "capacity|volume|объем|вместимость",
        True,
        "roomier",
    ),
    Quality(
        r"quiete(?:r|st)|less nois[ey]|\w*тише|сам\w+ тих\w+",
        "noise level|уровень шума",
        False,
        "quieter",
    ),
)
_CHOOSING = re.compile(
    r"\b(?:which|or|than|vs|versus|most|\w{3,}est|как\w\w|что|кто|где|кого|или|чем|сам\w+)\b"
)
# For each thing measured, its units and their sizes.
_UNITS = (
    {"g|г|гр": 1, "kg|кг": 1000},
    {r"min|minutes?|мин|минут[аы]?": 1, "h|hours?|ч|час(?:а|ов)?": 60, "days?|день|дня|дней": 1440},
    {"w|вт": 1, "kw|квт": 1000},
    {"ml|мл": 1, "l|lit(?:re|er)s?|л|литр(?:а|ов)?": 1000},
    {"db|дб": 1},
)
_AMOUNT = re.compile(r"(\d[\d., ]*?) ?([^\W\d]+)\.?")


def quality_asked(text: str) -> Quality | None:
    """In "which is lighter?", but not in "anything lighter?", nor where two are asked at once."""
    folded = fold(text)
    asked = [quality for quality in _QUALITIES if re.search(rf"\b(?:{quality.asked})\b", folded)]
    return asked[0] if len(asked) == 1 and _CHOOSING.search(folded) else None


def comparable(values: list[str], language: str) -> list[Decimal]:
    """Empty unless each is one plain amount of the same thing: "up to 2 days" and "5 g each" are not."""
    for units in _UNITS:
        amounts = [amount for value in values if (amount := _amount(value, units, language)) is not None]
        if len(amounts) == len(values):
            return amounts
    return []


def _amount(value: str, units: dict[str, int], language: str) -> Decimal | None:
    parts = _AMOUNT.fullmatch(fold(value).strip())
    if not parts or (number := read_number(parts[1], language)) is None:
        return None
    return next((number * size for unit, size in units.items() if re.fullmatch(unit, parts[2])), None)
