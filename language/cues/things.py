"""Which thing a message is about."""

import re

from language.cues.clauses import core_of
from language.words import fold

_WHAT_IT_IS = re.compile(r"(?:(?:no|нет|вообще то|вообще-то) )?(?:it'?s|it is|they'?re|это)(?: \w+){1,3}")
_WHAT_IT_IS_FOR = re.compile(
    r"\b(?!(?:refund|back|return|policy|rules|window|period|возврата?|правила|срок)\b)"
    r"(\w+) (?:for (?:my|our|his|her)|для)(?: \w+)",
    re.IGNORECASE,
)
_OWNING = re.compile(
    r"\b(?:my|mine|our|bought|got|ordered|received|these|this"
    r"|(?:(?:want|like|need) to|wanna)(?! know| ask| check| find| understand| see)"
    r"|мо[йяиюе]|наш\w?|ваш\w?|у (?:меня|нас)|хочу"
    r"|(?:купи|покупа|бра|взя|заказыва|заказа|получи|подари)л\w?)\b"
)
_ANOTHER = re.compile(
    r"\b(?:the (?:other|second)|another (?:one|item)|втор\w+|а друг\w+|друг\w+ (?:товар|вещь))\b"
)


def speaks_of_own(text: str) -> bool:
    """Of a thing that they have, and not of things in general."""
    return bool(_OWNING.search(fold(text)))


def names_another(text: str) -> bool:
    return bool(_ANOTHER.search(fold(text)))


def says_what_it_is(text: str) -> bool:
    """As "actually it's a shaver" does: the same thing, better named."""
    return bool(_WHAT_IT_IS.fullmatch(core_of(text)))


def without_what_it_is_for(text: str) -> str:
    """ "A sleeve for my laptop" is no laptop."""
    return _WHAT_IT_IS_FOR.sub(r"\1", text)
