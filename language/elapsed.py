"""How long ago something happened, as exactly as the customer's words say and no more."""

import re
from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from language.dates import days_since, names_weekday
from language.figures import figures_in
from language.folding import fold
from language.inflection import vocabulary
from language.numbers import tokenize
from language.numerals import cardinals
from language.spans import counted_span, read_spans, spell_out_ones


class Moment(StrEnum):
    BOUGHT = "bought"
    RECEIVED = "received"
    # Whatever was done with the thing once it had come.
    LATER = "later"
    # A span with no verb, such as the answer "three days".
    BARE = "bare"
    OTHER = "other"


class Days(NamedTuple):
    """Both ends included. With no `most`, it may be any longer."""

    least: int
    most: int | None


_VERBS = {
    Moment.BOUGHT: r"bought|ordered|purchased?|paid|placed|shipped|dispatched|got (?:me|us)"
    r"|(?:купи|покупа|заказа|заказыва|оплати|оформи|приобре|отправи|бра|взя)л\w?|куплен\w*|покупк\w+",
    Moment.RECEIVED: r"rec(?:ei|ie)ved|arrived|came(?! off| apart)|deliver(?:ed|y)|brought|collected|picked"
    r"|(?:turned|showed) up|dropped (?:it |them )?off|вручили|дош(?:ел|л[аио])"
    r"|got(?= (?:it|them|th\w+|an?|my|some|here|\d+|yesterday|today|last|on)\b)"
    r"|(?:had|owned)(?= (?:it|them|th\w+)\b)"
    r"|(?:получи|получа|достави|забра|забира|приеха)л\w?|прин[её]с(?:ли)?|привез(?:ли)?|приш(?:ел|л[аио])"
    r"|получен\w*|доставлен\w*|доставк[аи]"
    r"|лежит|(?:(?<=дней )|(?<=дня )|(?<=недел[юи] )|(?<=месяц ))у (?:меня|нас)$"
    r"|у (?:меня|нас)(?= (?:он[аи]? )?(?:уже )?(?:\d+ )?(?:дн|недел|месяц)\w*$)",
    Moment.LATER: r"opened|unboxed|unpacked|used|using|tried|wore|broke|(?<!came )(?<!arrived )broken"
    r"|died|stopped|failed|noticed"
    r"|(?:вскры|откры|распакова|включи|переста|замети)л\w?|(?:с|по)ломал\w+|пользу\w+|пользовал\w+",
}
_VERB = re.compile("|".join(rf"\b(?P<{moment}>{forms})\b" for moment, forms in _VERBS.items()))
_CLAUSE_END = re.compile(r"[;!?\n]|[.,](?!\d| 20\d\d\b)|\b(?:but|then|но|а|потом)\b")
_AT_LEAST = re.compile(
    r"\b(?:over|(?:more|longer) than|at least|past|missed|and a bit|больше|более|свыше|дольше|не уложил\w+"
    r"|с (?:лишним|хвостиком|небольшим|чем-то)|уже прошли|точно прошл\w)\b|\d\+"
)
_AT_MOST = re.compile(r"\b(?:under|less than|within|up to|at most|меньше|менее|максимум|до(?= \d))\b")
_NOT = r"(?:not?|never|\w+n't|(?:has|have|was|is|did)nt|не)"
_NOT_UNDER = re.compile(rf"\b{_NOT} (?:less than|within|under|меньше|менее)\b")
_NOT_OVER = re.compile(
    rf"\b(?:{_NOT} (?:even|been|more than|over|больше|более|прошло)|nowhere near|еще не прош\w+)\b"
)
# The time is denied, was only planned, or is counted from some other day.
_NOT_WHEN = re.compile(
    rf"\b{_NOT} (?:(?:come|arrive|get|receive|it|on|на|в|получил\w?|привезли) )*"
    r"(?:\d|yesterday|today|th(?:is|at) week|last|\w+day|\w*вчера|сегодня|этой|прошл)"
    r"|\b(?:supposed to|should have|was due|must have|должн?\w+|обещал\w?|позапрошл\w+|short of|before last"
    r"|days over|после заказа|after i ordered)\b"
)
_TAKEN_BACK = re.compile(
    r"\b(?:no wait|wait no|actually|sorry|i meant?|or rather|scratch that|вру|точнее|вернее|ой нет|то есть"
    r"|hang on|ошиб(?:ся|лась))\b|[,.] (?:no|нет),"
)
_NEW_FIGURE = re.compile(r"\W*(?:(?:no|нет|а|more like|it was)\W+)?(\d{1,3})\W*")
_TIME_BEGINS = re.compile(
    r"\d|\b(?:yesterday|today|tonight|this|last|few|several|couple|half|week|fortnight|month|year|(?!holi|birth)\w+day|jan|feb|mar|apr|may|ju[nl]|aug|sep"
    r"|oct|nov|dec|\w*вчера|сегодня|эт|прошл|той|дн|недел|месяц|нескольк|пар|пол|понед|вторн|сред|четверг|пятн"
    r"|суббот|воскрес)"
)
# Only these may come before a time that answers the question: "I wrote to you 2 days ago" does not.
_LEAD_IN = vocabulary("""
    it it's its that was is has been a an the on in at of i i'd id think guess believe reckon say would like
    about around almost nearly roughly maybe probably just only exactly over under more longer less than least
    most within up to past missed not no even hasn't hasnt nowhere near um uh er erm hm hmm well oh ok so yes
    yeah sorry actually wait mean meant and or already now since early late earlier let me see some good
    also too
    ну да нет ой а и это было уже в во на где то около примерно почти вроде кажется наверное по моему всего
    только ровно может не больше более меньше менее свыше до максимум еще буквально так вот вру точнее вернее
    чуть лишь короче думаю он она они у меня со с тоже
""")
_ROUGHLY = re.compile(
    r"\b(?:about|around|almost|nearly|roughly|maybe|or so|couple|около|примерно|почти|где-то|пару|вроде)\b"
)
_VAGUE = {
    r"last week|на (?:прошлой|той) неделе": Days(1, 13),
    r"this week|на этой неделе|(?:few|several) days|на днях|несколько дней": Days(0, 7),
    r"last month|в прошлом месяце": Days(1, 61),
    r"last year|в прошлом году": Days(1, None),
    r"(?:few|several) months|несколько месяцев": Days(60, None),
}
_UP_TO_NOW = re.compile(
    r"\b(?:ago|back|been|since|had|owned|назад|уже|как|прошл[оаи]|прошел|лежит|у меня|у нас)\b"
)
_LAST = re.compile(r"\b(?:last|прошл\w+)\b")
_ONLY_TIME = re.compile(
    r"(?:\W|\d|\b(?:it|was|is|s|been|has|an?|and|or|about|just|only|ago|back|days?|weeks?|months?|years?"
    r"|also|too|now|already|тоже|стоит|стоят|примерно|около"
    r"|yesterday|это|был\w?|уже|всего|прошл\w|назад|д[ен]\w+|недел\w+|месяц\w*|год\w?|\w*вчера)\b)*"
)
# "Used it for a week since it came" counts from its coming, whatever the other verb.
_SINCE_IT_CAME = re.compile(
    r"\bsince (?:it|they) (?:came|arrived|(?:was|were) delivered)\b(?=\W*(?:[,.;!?]|$))"
)
_SINCE_THEN = "since receipt"
# "It's only 2 days" may be by how much they are late.
_PLEA = re.compile(r"\b(?:only|just|всего)\b")
_IN_DAYS = re.compile(r"\d (?:days?|дн\w+|день)\b")
_MARGIN = 0.2


def days_since_receipt(text: str, today: date, *, was_asked: bool) -> Days | None:
    """A thing is received after it is bought and before it is used, so those days are only bounds."""
    days = _since_receipt(text, today, was_asked)
    *earlier, last = _TAKEN_BACK.split(fold(text))
    if not (days and earlier):
        return days
    if figure := _NEW_FIGURE.fullmatch(last):
        # "10 days ago, no wait, 20".
        return Days(int(figure[1]), int(figure[1])) if _IN_DAYS.search(fold(text)) else None
    retold = _since_receipt(last, today, was_asked=True)
    return _covering([days, retold]) if retold and retold.least and retold.most else days


def _since_receipt(text: str, today: date, was_asked: bool) -> Days | None:
    told = list(_told(text, today))
    direct = (Moment.RECEIVED, Moment.BARE, Moment.OTHER) if was_asked else (Moment.RECEIVED, Moment.BARE)
    for wanted in direct:
        if stated := [days for moment, days in told if moment is wanted]:
            return _covering(stated)
    least = max((days.least for moment, days in told if moment is Moment.LATER), default=0)
    most = min(
        (days.most for moment, days in told if moment is Moment.BOUGHT and days.most is not None),
        default=None,
    )
    if most is None:
        return Days(least, None) if least else None
    return Days(least, most) if least <= most else None


def days_since_anything(text: str, today: date, *, was_asked: bool) -> Days | None:
    stated = [days for moment, days in _told(text, today) if was_asked or moment is not Moment.OTHER]
    return _covering(stated) if stated else None


def _covering(stated: list[Days]) -> Days:
    ends = [days.most for days in stated if days.most is not None]
    return Days(min(days.least for days in stated), max(ends) if len(ends) == len(stated) else None)


def _told(text: str, today: date) -> Iterator[tuple[Moment, Days]]:
    # A verb whose time may follow in a clause of its own: "ordered it, 20 days ago".
    waiting = None
    for piece in _pieces(_SINCE_IT_CAME.sub(_SINCE_THEN, fold(text)), today):
        verb, days = _VERB.search(piece), _days(piece, today)
        moment = Moment(verb.lastgroup or "") if verb else None
        if _SINCE_THEN in piece:
            moment = Moment.RECEIVED
        if _NOT_WHEN.search(piece):
            days = None
        if days and not moment:
            is_plea = _PLEA.search(piece) and not _UP_TO_NOW.search(piece)
            is_bare = _ONLY_TIME.fullmatch(_without_numerals(piece)) and not is_plea
            moment = (waiting or Moment.BARE) if is_bare else Moment.OTHER
        if moment is Moment.OTHER and not _opens_with_time(piece):
            continue
        if days and moment in (Moment.RECEIVED, Moment.BOUGHT) and _is_how_long_it_took(piece):
            continue
        if days and moment:
            yield moment, days
        waiting = None if days else moment


def _opens_with_time(piece: str) -> bool:
    lead_in = _TIME_BEGINS.split(piece, maxsplit=1)[0]
    said = takewhile(lambda word: word not in cardinals(), re.findall(r"[\w']+", lead_in))
    return _LEAD_IN.issuperset(said)


def _without_numerals(piece: str) -> str:
    return " ".join(word for word in piece.split() if word not in cardinals())


def _is_how_long_it_took(piece: str) -> bool:
    """As in "it arrived in three days" or "came a week late", which do not say when."""
    return bool(_counted(spell_out_ones(piece))) and not _UP_TO_NOW.search(piece)


def _pieces(folded: str, today: date) -> Iterator[str]:
    """Each holds one verb at most, with the time that belongs to it."""
    for clause in _CLAUSE_END.split(folded):
        verbs = list(_VERB.finditer(clause))
        time_comes_first = len(verbs) > 1 and _days(clause[: verbs[0].start()], today)
        cuts = (
            [verb.end() for verb in verbs[:-1]] if time_comes_first else [verb.start() for verb in verbs[1:]]
        )
        yield from (clause[start:end].strip() for start, end in pairwise([0, *cuts, len(clause)]))


def _days(piece: str, today: date) -> Days | None:
    if vague := next(
        (days for phrase, days in _VAGUE.items() if re.search(rf"\b(?:{phrase})\b", piece)), None
    ):
        return vague
    spelt = spell_out_ones(piece)
    if counted := _counted(spelt):
        return _hedged(counted, piece)
    if (since := days_since(piece, today)) is not None:
        # "Last Friday" is this week's to some people and the week before's to others.
        is_unclear = names_weekday(piece) and (not since or _LAST.search(piece))
        return Days(since, since + 7 if is_unclear else since)
    named = read_spans([], spelt)
    return None if named.any is None or named.ahead else Days(named.any, named.any)


def _counted(spelt: str) -> tuple[int, int] | None:
    figures = figures_in(tokenize(spelt))
    spans = {
        at: span.any
        for at, figure in enumerate(figures)
        if (span := counted_span(figure)) and span.any is not None
    }
    if not spans:
        return None
    first, lengths = min(spans), list(spans.values())
    lower, upper = figures[first - 1], figures[first]
    # "10-20 days", "two or three weeks".
    if first and lower.own[-1] in upper.before[:2] and lower.value < upper.value:
        return int(spans[first] * lower.value / upper.value), sum(lengths)
    # Several spans may be alternatives or may add up, as "two weeks and three days" do.
    return min(lengths), sum(lengths)


def _hedged(counted: tuple[int, int], piece: str) -> Days:
    least, most = counted
    if _NOT_UNDER.search(piece):
        return Days(least, None)
    if _NOT_OVER.search(piece):
        return Days(0, most)
    if _AT_LEAST.search(piece):
        return Days(least + 1, None)
    if _AT_MOST.search(piece):
        return Days(0, most)
    margin = round(most * _MARGIN) if _ROUGHLY.search(piece) else 0
    if names_weekday(piece) and least % 7 == 0:
        # "Two weeks ago on Thursday".
        margin = 6
    return Days(max(0, least - margin), most + margin)
