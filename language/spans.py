"""Spans of time, in days."""

import re
from typing import NamedTuple

from language.figures import Figure
from language.inflection import vocabulary
from language.numerals import cardinals
from language.units import days_in

_AHEAD = vocabulary("within in by next за через течение течении до к")
_BEHIND = vocabulary("ago back earlier назад")
_ELAPSED = vocabulary("been прошло прошла прошел прошли уже")
_HEDGES = vocabulary("a the about just only over almost like of менее чем примерно около всего почти больше")
_KINDS_OF_DAY = vocabulary("a an of business working calendar full whole рабочих рабочий календарных")
_AGES = vocabulary("old olds warranty guarantee гарантии ребенку")
_LONGEST_DAYS = 36_500
# With these, a unit stands for one of itself.
_IMPLIED_ONE = re.compile(
    r"\b(?<!half )an? (?=(?:day|week|fortnight|month|year|hour)\b)"
    r"|\b(?:(?<=через )|(?<=за )|(?<=течение )|(?<=уже )|(?<=около )|(?<=больше )"
    r"|(?<=меньше )|(?<=более )|(?<=менее )|(?<=прошел )|(?<=прошла ))"
    r"(?=(?:день|дня|сутки|суток|недел[юяи]|месяца?|года?|часа?)\b(?! (?:\d|дв[ае]|три|рождения)))"
)
_BARE_UNIT = re.compile(r"(?:^|\b(\w+)\W{1,3})(день|недел[юя]|месяц|год|час)(?= назад| как | у |\W{0,9}$)")
_NAMED_DAYS = (
    (r"day before yesterday|позавчера", -2),
    (r"yesterday|last night|вчера", -1),
    (r"last week|на прошлой неделе", -7),
    (r"last month|в прошлом месяце", -30),
    (r"last year|в прошлом году", -365),
    (r"day after tomorrow|послезавтра", 2),
    (r"tomorrow|overnight|next[ -]day|завтра|завтрашн\w+", 1),
    (r"next week|(?:на|к|до) следующей недел[еи]", 7),
    (r"today|tonight|this morning|same[ -]day|сегодня", 0),
)
_NAMED_DAY = re.compile("|".join(rf"\b({pattern})\b" for pattern, _ in _NAMED_DAYS))
_ALREADY_DONE = re.compile(
    r"\b(?:bought|got|received|arrived|came|ordered|was|(?:купи|получи|привез|приш[е]?|заказа|забра)л\w?)\b"
)


class Spans(NamedTuple):
    ahead: int | None = None
    behind: int | None = None
    any: int | None = None


def spell_out_ones(folded: str) -> str:
    """So that "a week" and «неделю назад» hold a number like any other span."""

    def with_one(match: re.Match[str]) -> str:
        before = match[1] or ""
        is_counted = before.isdecimal() or before in cardinals()
        is_span = not before or match.string.startswith((" назад", " как ", " у "), match.end())
        return f"{before} 1 {match[2]}" if is_span and not is_counted else match[0]

    return _BARE_UNIT.sub(with_one, _IMPLIED_ONE.sub("1 ", folded))


def read_spans(figures: list[Figure], folded: str) -> Spans:
    """The first of each kind."""
    found = [span for figure in figures if (span := counted_span(figure))]
    is_past = bool(_ALREADY_DONE.search(folded))
    for match in _NAMED_DAY.finditer(folded):
        days = _NAMED_DAYS[(match.lastindex or 1) - 1][1]
        if days < 0 or (days == 0 and is_past):
            found.append(Spans(behind=-days, any=-days))
        else:
            found.append(Spans(ahead=days, any=days))
    return Spans(
        *(next((days for days in kind if days is not None), None) for kind in zip(*found, strict=True))
    )


def counted_span(figure: Figure) -> Spans | None:
    after = [word for word in figure.after if word not in _KINDS_OF_DAY] + ["", ""]
    before = [word for word in figure.before if word not in _HEDGES] + ["", ""]
    unit = after[0]
    if days_in(unit) is None and not before[0].isascii() and not before[1][:1].isdecimal():
        # «дня три назад» is "three days ago or so".
        unit, before, after = before[0], before[1:], ["", *after]
    length = days_in(unit)
    if length is None or after[1] in _AGES:
        return None
    is_hours = unit.startswith(("h", "час"))
    days = int(figure.value / 24 if is_hours else figure.value * length)
    if days > _LONGEST_DAYS:
        return None
    if after[1] in _BEHIND or before[0] in _ELAPSED:
        return Spans(behind=days, any=days)
    # "In 2-3 days" has another number between the preposition and this one.
    lead_in = before[1] if before[0].isdecimal() else before[0]
    return Spans(ahead=days if lead_in in _AHEAD else None, any=days)
