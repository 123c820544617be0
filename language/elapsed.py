"""How long ago something happened, no more exactly than the words say."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise, takewhile
from typing import NamedTuple

from language.dates import MONTHS, days_since, names_weekday
from language.figures import Figure, figures_in
from language.folding import fold
from language.lexicon import WORDS, respelt
from language.numbers import numerals, tokenize
from language.units import days_in
from language.words import words

# What a time is the time of: a meaning of the lexicon's `verb`, or nothing, as in the answer "three days".
BOUGHT, RECEIVED, USED, BARE = "bought", "received", "used", "bare"
_CLAUSE_END = re.compile(rf"[;!?\n]|[.,](?!\d| 20\d\d\b)|\b{WORDS.then}\b")
_NOT = rf"\b(?:no|{WORDS.negator})"
_LONGEST_DAYS = 36_500
# "About two weeks" may be out by this share.
_MARGIN = 0.2


class Days(NamedTuple):
    """Both ends included. With no `most`, it may be any longer."""

    least: int
    most: int | None


def counted_days(figure: Figure) -> tuple[int, int] | None:
    """The least and the most, if the figure is a span of time."""
    if (length := days_in(figure.unit)) is None or figure.rest[0] in WORDS.age:
        return None
    hours = 1 if WORDS.period.meaning(figure.unit) == "hour" else length * 24
    least, most = (int(value * hours / 24) for value in (figure.least, figure.value))
    return (least, most) if most <= _LONGEST_DAYS else None


def is_ahead(span: Figure) -> bool:
    return span.lead_in[0] in WORDS.ahead and span.rest[0] not in WORDS.ago


def days_since_receipt(text: str, today: date, *, was_asked: bool) -> Days | None:
    """A thing is received after it is bought and before it is used, so those days are only bounds."""
    folded = fold(text)
    told = list(_told(folded, today, was_asked))
    stated = _covering([days for moment, days in told if moment == RECEIVED])
    stated = stated or _covering([days for moment, days in told if moment == BARE])
    if stated and (corrections := list(WORDS.taking_back.regex.finditer(folded))):
        correction = folded[corrections[-1].end() :]
        if figure := re.fullmatch(r"\W*(?:[^\W\d]+\W+){0,2}(\d{1,3})\W*", correction):
            # "10 days ago, no wait, 20".
            return Days(int(figure[1]), int(figure[1])) if 1 in map(days_in, words(folded)) else None
        return _covering([stated, *(days for _, days in _told(correction, today, True) if all(days))])
    least = max((days.least for moment, days in told if moment == USED), default=0)
    ends = [days.most for moment, days in told if moment == BOUGHT and days.most is not None]
    is_bounded = least <= min(ends) if ends else least > 0
    return stated or (Days(least, min(ends, default=None)) if is_bounded else None)


def days_since_anything(text: str, today: date, *, was_asked: bool) -> Days | None:
    return _covering([days for _, days in _told(fold(text), today, was_asked)])


def _covering(stated: list[Days]) -> Days | None:
    ends = [days.most for days in stated if days.most is not None]
    most = max(ends, default=None) if len(ends) == len(stated) else None
    return Days(min(days.least for days in stated), most) if stated else None


def _told(folded: str, today: date, was_asked: bool) -> Iterator[tuple[str, Days]]:
    # A verb whose time may follow in a clause of its own: "ordered it, 20 days ago".
    waiting = None
    for piece in _pieces(respelt(folded, "figure_idioms")):
        moment = verb.lastgroup if (verb := WORDS.verb.regex.search(piece)) else None
        days = None if WORDS.other_day.occur_in(piece) else _days(piece, today)
        # "It arrived in three days" does not say when, and "only 2 days" may be by how much they are late.
        is_a_length = _spans(piece) and not WORDS.up_to_now.occur_in(piece)
        if days and moment and not (is_a_length and moment != USED):
            yield moment, days
        elif days and not moment:
            # Only small words may lead to it: "I wrote to you 2 days ago" answers no question.
            lead_in = takewhile(lambda word: not _is_time(word), words(piece))
            is_alone = all(_is_time(word) or _is_small(word) for word in words(piece))
            # Unasked, "today" and "on Friday" are as likely ahead.
            is_past = days.least and _spans(piece) and not (is_a_length and WORDS.only.occur_in(piece))
            if is_alone and (waiting or is_past):
                # "Opened, 10 days" tells its state and its age. "Opened it, 10 days ago" tells when.
                yield BARE if waiting == USED and is_a_length else waiting or BARE, days
            elif was_asked and all(map(_is_small, lead_in)):
                yield BARE, days
        waiting = None if days else moment


def _is_time(word: str) -> bool:
    is_number = word[0].isdecimal() or word in numerals("cardinals")
    return is_number or word in WORDS.period or word in MONTHS or names_weekday(word)


def _is_small(word: str) -> bool:
    kinds = (WORDS.around_time, WORDS.filler, WORDS.ago, WORDS.roughly, WORDS.bound)
    return any(word in kind for kind in kinds)


def _pieces(plain: str) -> Iterator[str]:
    """Each holds one verb at most, with the time that belongs to it."""
    for clause in _CLAUSE_END.split(plain):
        verbs = list(WORDS.verb.regex.finditer(clause))
        time_comes_first = len(verbs) > 1 and any(map(_is_time, words(clause[: verbs[0].start()])))
        cuts = [verb.end() for verb in verbs[:-1]] if time_comes_first else [v.start() for v in verbs[1:]]
        yield from (clause[start:end].strip() for start, end in pairwise([0, *cuts, len(clause)]))


def _spans(piece: str) -> list[tuple[int, int]]:
    """In "came 20 days ago, can I send it today", today is beside the point."""
    spans = {figure: days for figure in figures_in(tokenize(piece)) if (days := counted_days(figure))}
    return [days for span, days in spans.items() if span.value and not is_ahead(span)] or [*spans.values()]


def _days(piece: str, today: date) -> Days | None:
    spans, since, has_weekday = _spans(piece), days_since(piece, today), names_weekday(piece)
    # Several spans may be alternatives or may add up, as "two weeks and three days" do.
    least, most = min((span[0] for span in spans), default=0), sum(span[1] for span in spans)
    if since is not None and not most:
        # "Last Friday" is this week's to some people and the week before's to others.
        least, most = since, since + 7 * (has_weekday and (not since or WORDS.last.occur_in(piece)))
    elif not spans:
        return None
    bound = match.lastgroup if (match := WORDS.bound.regex.search(piece)) else None
    if re.search(rf"{_NOT} (?:{WORDS.not_yet}|{WORDS.bound})\b", piece):
        return Days(least, None) if bound == "under" else Days(0, most)
    if any(_is_time(word) for word in _denied(piece)):
        return None
    if bound:
        return Days(least + 1, None) if bound == "over" else Days(0, most)
    # "Two weeks ago on Thursday" may be out by six days.
    margin = 6 if spans and has_weekday and least % 7 == 0 < least else 0
    margin = margin or (round(most * _MARGIN) if spans and WORDS.roughly.occur_in(piece) else 0)
    return Days(max(0, least - margin), most + margin)


def _denied(piece: str) -> Iterator[str]:
    """After each "not", the first word that says something."""
    for denial in re.finditer(rf"\b{WORDS.negator}\b", piece):
        said = words(piece[denial.end() : denial.end() + 60])
        yield next((word for word in said if not (_is_small(word) or word in WORDS.arriving)), "-")
