"""Reading the answer to one of the staff's questions from a customer's words."""

import re

from language.words import find_phrases
from policies.schema import lines
from routing.rulebook.schema import Question, QuestionKind
from routing.triage.result import Triage

BARE_DAYS = re.compile(r"\D*(\d{1,3})\D*")


def volunteered(question: Question, triage: Triage) -> str | None:
    """An answer given unasked, as in "opened headphones bought 20 days ago"."""
    match question.kind:
        case QuestionKind.CHOICE:
            return _named_option(question, triage.text)
        case QuestionKind.DAYS if triage.mentions.days_ago is not None:
            return str(triage.mentions.days_ago)
        case QuestionKind.ORDER:
            return triage.mentions.order_number or None
    return None


def replied(question: Question, triage: Triage) -> str | None:
    """An answer to the question just asked, where a bare "no" or "12" is enough."""
    if (answer := volunteered(question, triage)) is not None:
        return answer
    mentions = triage.mentions
    if question.kind is QuestionKind.DAYS:
        if mentions.days is not None:
            return str(mentions.days)
        bare = BARE_DAYS.fullmatch(triage.text)
        # Any other word may be a month or a unit, and then the number is not a count of days.
        return bare[1] if bare and not any(char.isalpha() for char in triage.text) else None
    if mentions.agrees is not None:
        key = "yes" if mentions.agrees else "no"
        return key if any(option.key == key for option in question.options) else None
    return None


def _named_option(question: Question, text: str) -> str | None:
    found = [
        (match, option.key)
        for option in question.options
        for match in find_phrases(text, lines(option.phrases))
    ]
    named = set()
    for match, key in found:
        inside_longer = any(
            other.start <= match.start
            and match.end <= other.end
            and other.end - other.start > match.end - match.start
            for other, _ in found
        )
        if inside_longer:
            continue
        if not match.negated:
            named.add(key)
        elif len(question.options) == 2:
            named.update(option.key for option in question.options if option.key != key)
    # Words that point both ways settle nothing, so the bot asks.
    return named.pop() if len(named) == 1 else None
