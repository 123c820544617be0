"""Sums, dates and lists as a reader of each language writes them."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from babel import Locale, UnknownLocaleError, dates, lists, numbers

# Babel has no word for "tomorrow" and no cases. Other languages get its plain date and time.
_NEAR_DAYS = {
    "en": {-1: "yesterday", 0: "today", 1: "tomorrow"},
    "ru": {-1: "вчера", 0: "сегодня", 1: "завтра"},
}
_AT = {"en": "at", "ru": "в"}
_ON_WEEKDAY = {
    "en": ("on Monday", "on Tuesday", "on Wednesday", "on Thursday", "on Friday", "on Saturday", "on Sunday"),
    "ru": ("в понедельник", "во вторник", "в среду", "в четверг", "в пятницу", "в субботу", "в воскресенье"),
}


def format_money(amount: Decimal | int, currency: str, lang: str) -> str:
    """Whole sums go without their ".00"."""
    locale = _locale(lang)
    if not currency:
        return numbers.format_decimal(amount, locale=locale)
    is_whole = amount == int(amount)
    pattern = locale.currency_formats["standard"].pattern.replace(".00", "") if is_whole else None
    written = numbers.format_currency(amount, currency, pattern, locale=locale, currency_digits=not is_whole)
    return written.replace(currency, _own_sign(currency))


def _own_sign(currency: str) -> str:
    """Abroad, Babel writes "RUB" for ₽. A sign that several currencies share would mislead."""
    sign = numbers.get_currency_symbol(currency, _locale(f"und_{currency[:2]}"))
    return sign if len(sign) == 1 and not sign.isalpha() and sign not in "$£¥" else currency


def read_number(written: str, lang: str) -> Decimal | None:
    """None unless written as that language writes numbers: "1,250" is not the same in each."""
    try:
        return numbers.parse_decimal(written.replace(" ", ""), _locale(lang), strict=True)
    except numbers.NumberFormatError:
        return None


def format_day(day: date, lang: str) -> str:
    # The long Russian form ends in «г.», which would double a sentence's full stop.
    return dates.format_date(day, "d MMMM y" if lang in _AT else "long", _locale(lang))


def format_moment(moment: datetime, now: datetime, lang: str) -> str:
    """In the time zone of `moment`, which is named: the reader may be in another."""
    locale = _locale(lang)
    zone = _format_zone(moment, locale)
    if lang not in _AT:
        time = dates.format_time(moment.time(), "short", locale=locale)
        return f"{format_day(moment.date(), lang)}, {time} ({zone})"
    days_ahead = (moment.date() - now.astimezone(moment.tzinfo).date()).days
    day = _NEAR_DAYS[lang].get(days_ahead) or (
        f"{_ON_WEEKDAY[lang][moment.weekday()]}, {dates.format_date(moment.date(), 'd MMMM', locale)}"
    )
    return f"{day} {_AT[lang]} {moment:%H:%M} ({zone})"


def _format_zone(moment: datetime, locale: Locale) -> str:
    """Such as "Moscow, UTC+3"."""
    digits = f"{moment:%z}"
    offset = f"UTC{digits[0]}{int(digits[1:3])}:{digits[3:5]}".removesuffix(":00").removesuffix("+0")
    name = str(moment.tzinfo)
    has_city = "/" in name and not name.startswith("Etc/")
    return (
        f"{dates.get_timezone_location(moment, locale, return_city=True)}, {offset}" if has_city else offset
    )


def format_list(items: Iterable[str], lang: str, *, alternatives: bool = False) -> str:
    """Joined by "and", or by "or" for alternatives."""
    return lists.format_list(list(items), "or" if alternatives else "standard", _locale(lang))


@lru_cache(maxsize=64)
def _locale(lang: str) -> Locale:
    try:
        return Locale.parse(lang.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale("en")
