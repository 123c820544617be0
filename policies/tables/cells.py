"""Codes, numbers and dates as people and spreadsheets write them. What can be read two ways is refused."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from babel.dates import get_month_names
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from policies.tables.files import Cell

_SHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|Н/Д|ССЫЛКА!|ЗНАЧ!|ДЕЛ/0!|ИМЯ\?)")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
_UNITS = re.compile(r"[\s'’$€£₽]|(?:rub|usd|eur|gbp|руб(?:л[а-я]+)?|р|pcs|шт)\.?", re.IGNORECASE)
_NUMBER = {
    ".": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?(?<=\d)"),
    ",": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?<=\d)"),
}
_TIME = re.compile(r"(?:t|,?\s+)\d{1,2}:\d\d.*|\s*(?:г\.?|года)$")
_YEAR_FIRST = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d)")


class Spelling(NamedTuple):
    """How a file writes 01/02/2030 and 1,500. Empty where nobody has said."""

    date_order: str = ""  # "dmy" or "mdy"
    decimal_mark: str = ""

    def learn(self, dates: Iterable[Cell], numbers: Iterable[Cell]) -> "Spelling":
        """Cells that can be read only one way settle it for the others, if they all agree."""
        orders = (_date_readings(cell) for cell in set(dates) if isinstance(cell, str))
        marks = (_number_readings(cell) for cell in set(numbers) if isinstance(cell, str))
        return Spelling(self.date_order or _agreed(orders), self.decimal_mark or _agreed(marks))


def as_text(cell: Cell, spelling: Spelling) -> str:
    text = str(cell)
    if text.startswith("#") and _SHEET_ERROR.fullmatch(text):
        raise ValidationError(_("The cell holds the spreadsheet error %(value)s."), params={"value": text})
    return unicodedata.normalize("NFC", text.replace("\xa0", " "))


def as_code(cell: Cell, spelling: Spelling) -> str:
    """An order number, SKU or phone: text that a spreadsheet likes to take for a number."""
    text = as_text(cell, spelling)
    if isinstance(cell, date) or _EXPONENT.fullmatch(text):
        raise ValidationError(
            _("The spreadsheet has turned this into %(value)s. Format the column as text and fill it again."),
            params={"value": text},
        )
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")


def as_number(cell: Cell, spelling: Spelling) -> Decimal:
    if isinstance(cell, Decimal):
        return _shortest(cell)
    readings = _number_readings(str(cell))
    if not readings:
        raise ValidationError(_("“%(value)s” is not a number."), params={"value": str(cell)[:40]})
    if len(set(readings.values())) > 1 and not spelling.decimal_mark:
        raise ValidationError(
            _("“%(value)s” can be read two ways. Choose the decimal mark, or write thousands with no mark."),
            params={"value": cell},
        )
    return _shortest(readings.get(spelling.decimal_mark, next(iter(readings.values()))))


def _shortest(number: Decimal) -> Decimal:
    return number.to_integral() if number == number.to_integral() else number.normalize()


def as_date(cell: Cell, spelling: Spelling) -> date:
    if isinstance(cell, date):
        return cell
    readings = _date_readings(str(cell))
    if not readings:
        raise ValidationError(
            _("“%(value)s” is not a date. Write it as 2030-12-31 or 31.12.2030."),
            params={"value": str(cell)[:40]},
        )
    if len(set(readings.values())) > 1 and not spelling.date_order:
        raise ValidationError(
            _("In “%(value)s” either the day or the month may come first. Choose the order of dates."),
            params={"value": cell},
        )
    return readings.get(spelling.date_order) or next(iter(readings.values()))


def _agreed(cells: Iterable[Iterable[str]]) -> str:
    certain = {ways[0] for ways in map(list, cells) if len(ways) == 1}
    return certain.pop() if len(certain) == 1 else ""


def _number_readings(text: str) -> dict[str, Decimal]:
    bare = _UNITS.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")
    if re.fullmatch(r"-?\d(?:[.,]\d{1,15})?[eE][-+]\d\d?", bare):
        return dict.fromkeys(_NUMBER, Decimal(bare.replace(",", ".")))
    return {
        mark: Decimal(bare.replace("." if mark == "," else ",", "").replace(",", "."))
        for mark, pattern in _NUMBER.items()
        if len(bare) < 30 and pattern.fullmatch(bare)
    }


@lru_cache(maxsize=4096)
def _date_readings(text: str) -> dict[str, date]:
    readings = {}
    for order, (year, month, day) in _date_parts(_TIME.sub("", text[:60].lower())).items():
        with suppress(ValueError):
            readings[order] = date(year + 2000 * (year < 100), month, day)
    return readings


def _date_parts(text: str) -> dict[str, tuple[int, int, int]]:
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, filter(None, match.groups()))
        return dict.fromkeys(["dmy", "mdy"], (year, month, day))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        # Nobody who puts the month first writes dates with dots.
        month_first = (year, second, first) if match[2] == "." else (year, first, second)
        return {"dmy": (year, second, first), "mdy": month_first}
    months = [_months()[word] for word in re.findall(r"[^\W\d]+", text) if word in _months()]
    figures = sorted(re.findall(r"\d+", text), key=len)
    if len(months) == 1 and len(figures) == 2 and len(figures[0]) <= 2 and len(figures[1]) in (2, 4):
        return dict.fromkeys(["dmy", "mdy"], (int(figures[1]), months[0], int(figures[0])))
    return {}


@cache
def _months() -> dict[str, int]:
    return {
        name.lower().rstrip(".")[:length]: number
        for locale in ("en", "ru")
        for context in ("format", "stand-alone")
        for number, name in get_month_names("wide", context, locale).items()
        for length in (3, 4, None)
    }
