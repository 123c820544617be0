"""Whether a message is a question, and how much of it is left to the messages before."""

import re

from language.cues.clauses import CLAUSE, core_of
from language.inflection import vocabulary
from language.words import fold, words

_QUESTION = re.compile(
    r"(?:any|anything|what|whats|what's|how|when|where|wheres|where's|which|who|why"
    r"|(?:do|does|can|could|will|would|is|are|am) "
    r"(?:you|u|i|it|we|they|he|there|the|that|my|our|someone)|как\w{0,3}|когда|где|куда|сколько|почему|можно)\b"
    r"|.*\b(?:how (?:long|much|many|soon)|(?:can|do) i|ли|почем|ско(?:льк[ои]|ка?)|куда|можно)\b"
    r"|.*\b(?:когда|как\w{0,2}|где)$"
)
_ELLIPTICAL = re.compile(r"\W*(?:\w+\W+)?(?:and|what about|how about|what if|even if|а|и)\b")
_PREPOSITIONS = vocabulary("to in for by on from with at в во на по до для из с со за")
_PRONOUNS = vocabulary("""
    it its it's they them that this those these one он она оно они его ее их него нее них нем это этот эта эти
""")
_BARE_QUESTION = re.compile(
    r"(?:how (?:much|long)|what'?s the (?:price|cost)|price|cost|when)"
    r"(?: (?:is|does|will|would|it|that|be|cost|take))*"
    r"|(?:(?:это|он|она|они|какая|будет|по) )?"
    r"(?:сколько|стоит|стоят|цена|стоимость|почем|долго|надолго|когда|деньгам)"
    r"(?: (?:это|он|она|они|какая|будет|сколько|стоит|стоят|стоить|по|времени|деньгам))*"
    r"|why|how come|почему|из за чего"
    r"|what (?:(?:do|should|can) i do(?: now)?|now)|(?:что|как)(?: (?:же|мне|нам|теперь))* (?:делать|быть)"
)
_APPLYING = ("apply", "запросить")
_EMPTY_WORDS = vocabulary("""
    how what do does can should i need for that it this work arrange apply request
    как что мне для это этого нужно надо сделать делать оформить работает запросить
""")
_OPEN_QUESTION = re.compile(
    r"(?<!not )(?<!n't )\b(?:how|what|whats|where|who|when)\b(?! (?:about|if)\b)"
    r"|\b(?:(?<!так )как(?! раз)|как(?:ой|ая|ие|ов\w?)|где|куда|кто|когда|сколько)\b(?!-)"
)
_SUPPOSING = re.compile(r"\b(?:if|in case|если|вдруг)\b")


def is_question(text: str) -> bool:
    return "?" in text or any(_QUESTION.match(core_of(clause)) for clause in CLAUSE.findall(text)[-2:])


def asks_openly(text: str) -> bool:
    """For more than a yes or a no."""
    return bool(_OPEN_QUESTION.search(fold(text)))


def is_bare_question(text: str) -> bool:
    """As "how much?" is, which does not say for what."""
    core = core_of(text)
    says_nothing_new = (
        is_question(core)
        and _EMPTY_WORDS.issuperset(core.split())
        and (refers_back(core) or core.endswith(_APPLYING))
    )
    return says_nothing_new or bool(_BARE_QUESTION.fullmatch(core))


def is_elliptical(text: str) -> bool:
    """As "and to Kazan?" is, which leaves the rest of the question to the last one."""
    core = core_of(text)
    return bool(core and _ELLIPTICAL.match(fold(text))) or core.partition(" ")[0] in _PREPOSITIONS


def refers_back(text: str) -> bool:
    return not _PRONOUNS.isdisjoint(words(text))


def supposes(text: str) -> bool:
    return bool(_SUPPOSING.search(fold(text)))
