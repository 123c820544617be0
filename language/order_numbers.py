"""An order's number as customers type it."""

import re
from functools import lru_cache

from language.contacts import EMAIL, PHONE
from language.folding import clean, fold
from language.lexicon import WORDS
from language.ru import inflections
from language.units import is_unit

_CODE = (
    r"(?P<code>(?:[^\W\d_]{1,5}-?)?\d{2,20}(?:[-/]\d{1,10}){0,3}(?:-?(?-i:[A-Z]{1,3}))?)"
    r"(?![\w@%]|[.,]\d\d?\b)"
)
_NUMBER_WORD = r"(?:number|numbr|num|nr|no|id|ref|reference|n|(?:под |с )?номер(?:ом|у)?)\b\.?"
_MARKED = re.compile(
    rf"(?:#\s?|\b(?:{_NUMBER_WORD}(?<!no)|status of|track|cancel|return|(?:news|update) on"
    rf"|статус|отмен[аи](?:те|ть)?)[\s:]{{1,3}}(?:is )?){_CODE}",
    re.IGNORECASE,
)
_ALONE = re.compile(rf"(?<![\w$€£₽.-]){_CODE}", re.IGNORECASE)
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:phone|mobile|card|model|serial|part|item|article|tracking|ticket|flight|apt|apartment|house|room"
    r"|модел\w+|серийный|артикул|товар|трек|обращени\w|заявк\w|рейс|дом|кв|квартир\w)\W{0,2}$",
    re.IGNORECASE,
)
_TO_ORDER = re.compile(
    r"\b(?:(?:want|wanted|like|need|going|plan|planning|wish|how) to|i|we|can|could|will|ll|wanna) $",
    re.IGNORECASE,
)
_LABELS = re.compile(
    r"\b(?:it'?s|it|is|my|and|the|here|e-?mail|mail|phone|tel|sure|yes|ok|sorry|please|thanks|hi|hello|where"
    r"|и|это|вот|мой|моя|почта|емейл|имейл|мейл|тел|телефон|да|ой|пожалуйста|спасибо|здравствуйте|где)\b",
    re.IGNORECASE,
)
_PLURALS = ("s", "ов", "ев", "ей")
_NEXT_WORD = re.compile(r" ?([^\W\d_]+|[$€£₽₹]|000\b)")
_TOKEN = re.compile(r"[^\W_]+(?:[-/_.][^\W_]+)*")
_TICKET = re.compile(
    rf"\b{WORDS.ticket}\W{{1,3}}(?:{_NUMBER_WORD}\W{{0,3}})?(?P<code>\d{{1,12}})\b", re.IGNORECASE
)


def shape_of(number: str) -> str:
    """What numbers of one series share: "a3-a2-d5" for WEB-UK-10432, and "x6" for K7QX2M."""
    parts = re.findall(r"[^\W_]+", number)
    return "-".join(
        f"{'d' if part.isdecimal() else 'a' if part.isalpha() else 'x'}{len(part)}" for part in parts
    )


def tokens_in(text: str) -> list[str]:
    """Whatever could be a code, outside e-mail addresses."""
    return list(dict.fromkeys(_TOKEN.findall(EMAIL.sub(" ", clean(text)))))


def ticket_number(text: str) -> int | None:
    match = _TICKET.search(clean(text))
    return int(match["code"]) if match and not _counts_something(match) else None


def find_order_number(cleaned: str, record_names: tuple[str, ...]) -> re.Match[str] | None:
    """`record_names` are what customers call a record. The match's group `code` is the number."""
    for match in _named(record_names).finditer(cleaned) if record_names else ():
        # "I want to order 200" is a quantity, and "to order RTX4090" a product.
        is_doubtful = len(match["code"]) < 3 or _is_preceded_by(_TO_ORDER, match) or _counts_something(match)
        is_mobile_phone = re.fullmatch(r"[78]9\d{9}", match["code"])
        if match["label"] or not (is_doubtful or is_mobile_phone):
            return match
    for match in _MARKED.finditer(cleaned):
        if _stands_alone(match) and not _is_preceded_by(_OF_SOMETHING_ELSE, match):
            return match
    return _bare_number(cleaned)


def loose_order_number(text: str) -> str:
    """The one long number in a message that is known to be about an order: "found it, 10023"."""
    marked = PHONE.sub(_as_marks, EMAIL.sub(_as_marks, text))
    codes = [
        match["code"]
        for match in _ALONE.finditer(marked)
        if re.search(r"\d{5}", match["code"])
        and _stands_alone(match)
        and not _is_preceded_by(_OF_SOMETHING_ELSE, match)
    ]
    return codes[0].upper() if len(codes) == 1 else ""


@lru_cache(maxsize=8)
def _named(record_names: tuple[str, ...]) -> re.Pattern[str]:
    forms = {form for name in record_names for form in inflections(name.lower())}
    either = "|".join(map(re.escape, sorted(forms | set(map(fold, forms)), reverse=True)))
    return re.compile(
        rf"\b(?:{either})s?[\s:,(—-]{{0,3}}(?P<label>{_NUMBER_WORD}|No(?=\d)|#)?[\s:#=—-]{{0,4}}"
        rf"(?:(?:is|was|status|это|был|мой|такой)[\s:#]{{1,3}})?{_CODE}",
        re.IGNORECASE,
    )


def _bare_number(cleaned: str) -> re.Match[str] | None:
    """The whole message, right beside an e-mail or phone, or a long one anywhere near an e-mail."""
    marked = PHONE.sub(_as_marks, EMAIL.sub(_as_marks, cleaned))
    marked = _LABELS.sub(lambda label: " " * len(label[0]), marked)
    has_email = EMAIL.search(cleaned)
    for match in _ALONE.finditer(marked):
        if not _stands_alone(match):
            continue
        before = marked[max(0, match.start() - 40) : match.start()].rstrip(" ")
        after = marked[match.end() : match.end() + 40]
        if re.fullmatch(r"[^\w@$€£₽]*", before + after):
            # "PS500" is a product as likely as an order, but "A-1002" and "AB100234" are orders.
            if not re.fullmatch(r"\D+(?<!-)\d{1,4}\D*", match["code"]):
                return match
        elif re.search(r"@\W*$", before) or re.match(r"\W*@", after):
            follows_a_word = before[-1:].isalnum() and len(match["code"]) < 5
            if not follows_a_word:
                return match
        elif has_email and len(match["code"]) >= 5 and not _is_preceded_by(_OF_SOMETHING_ELSE, match):
            return match
    return None


def _as_marks(contact: re.Match[str]) -> str:
    return "@" * len(contact[0])


def _is_preceded_by(pattern: re.Pattern[str], match: re.Match[str]) -> bool:
    return bool(pattern.search(match.string, max(0, match.start() - 20), match.start()))


def _counts_something(match: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(match.string, match.end())
    word = following[1].lower() if following else ""
    is_plural = len(match["code"]) < 4 and len(word) > 4 and word.endswith(_PLURALS) and word != "status"
    return word == "000" or is_unit(word) or is_plural


def _stands_alone(match: re.Match[str]) -> bool:
    is_phone = PHONE.match(match.string[match.start("code") : match.end("code") + 20])
    return sum(map(str.isdecimal, match["code"])) > 2 and not is_phone and not _counts_something(match)
