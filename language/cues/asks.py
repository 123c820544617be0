"""What a message asks for."""

import re

from language.cues.clauses import core_of
from language.cues.questions import is_bare_question
from language.words import fold

_PRICE_OR_STOCK = re.compile(
    r"\b(?:how much(?= is| are| was| were| for| does it cost|\W*$)|price\w*|costs?|stock|availab\w+"
    r"|link|склад\w*|ссылк\w+|обойд\w+|по деньгам|do (?:you|u) (?:have|sell)"
    r"|цен[аыуе]|сто(?:ит|ят|имость)|почем|наличи\w+|^есть(?! ли у))\b"
)
_WHEN = re.compile(
    r"\b(?:when(?! (?:they|he)\b)"
    r"|how (?:much )?long(?:er)?|how soon|когда|долго|сколько (?:\w+ ){0,2}ждать)\b"
)
_KEEPING = re.compile(r"\b(?:keep|kept|hold|held|stay|collect|pick|хран|(?:про|по)?леж|забрать)")
_MORE = re.compile(r"\b(?:more|another|plus|еще|плюс)\b")
_WHICH = re.compile(
    r"\b(?:which|the other|of (?:them|these|the two)|из них|у (?:кого|как\w+)|сам(?:ый|ая|ые)"
    r"|(?:как(?:ой|ая|ие|ое)|где|что|кто) (?:\w+ )?\w+(?:ее|[шчжл]е))\b"
)
_AND = re.compile(r" (?:and|и) ")


def asks_which(text: str) -> bool:
    return bool(_WHICH.search(fold(text)))


def asks_when(text: str) -> bool:
    """Until something happens, and not for how long a thing is kept."""
    return bool(_WHEN.search(fold(text))) and not _KEEPING.search(fold(text))


def asks_price_or_stock(text: str) -> bool:
    return bool(_PRICE_OR_STOCK.search(core_of(text)))


def asks_price_first(text: str) -> bool:
    """As "how much is it, and what about delivery?" does, before its other question."""
    first, *rest = _AND.split(fold(text), maxsplit=1)
    return bool(rest) and is_bare_question(first) and asks_price_or_stock(first)


def adds(text: str) -> bool:
    """The figure comes on top of the last one: "and 30 more"."""
    return bool(_MORE.search(fold(text)))
