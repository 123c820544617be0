"""Personal data taken out of a text before it is stored or sent anywhere."""

import re
from collections.abc import Callable, Iterable

from language.contacts import EMAIL, PHONE
from language.folding import clean, fold
from language.inflection import base_forms
from language.ru import is_russian
from language.units import is_unit

CARD_MASK, CODE_MASK = "[card]", "[cvv]"
EMAIL_MASK, PHONE_MASK, DETAIL_MASK = "[email]", "[phone]", "[private]"
_MASKS = re.compile("|".join(map(re.escape, (CARD_MASK, CODE_MASK, EMAIL_MASK, PHONE_MASK, DETAIL_MASK))))

_GAP = r"[\W_]{1,3}"
# Looks ahead only, so that a number in front of a card cannot hide it.
_CARD = re.compile(
    rf"(?<!\d)(?=(\d{{13,19}}|\d{{4}}(?:{_GAP}\d{{4}}){{3}}|\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}}"
    rf"|\d{{8}}{_GAP}\d{{8,10}})(?!\d)({_GAP}\d{{2,3}}(?!\d))?)"
)
# By first digits and length. It leaves out 14-digit postal tracking numbers and most 15-digit IMEIs.
_ISSUED = re.compile(r"[2-689]\d{15}|3[47]\d{13}|3[068]\d{12}|(?:220|4|5[06-8]|6)\d{15,18}")
_OTHER_NUMBER = re.compile(
    r"\b(?:orders?|tracking|track|imei|serial|заказ(?:[ауы]|ов|ам)?|трек|отправлени[ея]|серийный)"
    r"[\s:#№-]{0,3}(?:(?:numbers?|no\.?|id|номера?)[\s:#№]{0,3})?(?:is )?$",
    re.IGNORECASE,
)
_CODE = r"\d{3,4}(?![.,/]?\d)"
_NAMED_CODE = re.compile(
    rf"(?P<before>\b(?:cv[vc]2?|csc|[сc]вв|цвв|[сc]вс|security code|код безопасности)"
    rf"(?:\W{{1,3}}(?:code|number|is|код|карты)){{0,2}}\W{{0,4}}){_CODE}",
    re.IGNORECASE,
)
# These words name a card's code only where there is a card.
_HINTED_CODE = re.compile(
    rf"(?P<before>\b(?:code|cid|pin|on the back|код|пин|обороте|сзади)(?: is)?\W{{0,4}}){_CODE}",
    re.IGNORECASE,
)
_EXPIRY = r"\D{1,30}(?:0?[1-9]|1[0-2])\W{0,3}(?:20)?\d\d(?!\d)"
_HOLDER = r"(?:\W{1,3}[A-Z]{2,20}){0,3}"
_JOINT = r"[\s,;:/|(-]{1,4}"
# Four digits straight after a card are more often a sum or an order.
_BARE_CODE = re.compile(
    rf"(?P<before>{re.escape(CARD_MASK)}(?:{_EXPIRY}{_HOLDER}{_JOINT}|{_JOINT}(?!\d{{4}})))"
    rf"{_CODE}(?= ?(?P<next>[^\W\d_]+|\S)?)"
)
_WORD = re.compile(r"[^\W_]+")
_SURNAME_ENDING = re.compile(r"(?<=\w{3})(?:ой|ей|ым|ом|ем|ую|ая|[аяуюеиыйь])$")


def mask_cards(text: str) -> str:
    """Bank card numbers and their security codes give way to marks. The rest stays exactly as typed."""
    text = _NAMED_CODE.sub(_without_code, _mask_numbers(text))
    if CARD_MASK in text:
        text = _BARE_CODE.sub(_without_code, _HINTED_CODE.sub(_without_code, text))
    return text


def mask_personal(text: str, known: Iterable[str] = ()) -> str:
    """Cards, e-mails, phones, and the words of the `known` names and addresses in any inflection."""
    text = PHONE.sub(PHONE_MASK, EMAIL.sub(EMAIL_MASK, mask_cards(clean(text))))
    known_words = {word for detail in known for word in _WORD.findall(fold(detail))}
    if not known_words:
        return text
    keys = {key for word in known_words for key in _keys(word)}
    parts, done = [], 0
    for run in _runs(text, keys):
        # A house number or «ул» alone tells nothing, and may well mean something else.
        if any(len(word[0]) > 2 and not word[0].isdecimal() for word in run) or len(run[0][0]) > 4:
            parts += [text[done : run[0].start()], DETAIL_MASK]
            done = run[-1].end()
    return "".join(parts) + text[done:]


def unmasked_quote(quote: str, text: str, mask: Callable[[str], str]) -> str:
    """The part of `text` that `quote` is of its masked form. Empty if there is none, or it cannot be told."""
    masked = mask(text)
    found = re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", masked, re.IGNORECASE) if quote else None
    if not found:
        return ""
    text = " ".join(clean(text).split())
    # Where the text that the masks left alone stands in each.
    places = {0: 0, len(masked): len(text)}
    done = start = 0
    for kept in _MASKS.split(masked):
        start, done = masked.index(kept, start), text.find(kept, done)
        if done < 0:
            return ""
        places = {start + step: done + step for step in range(len(kept) + 1) if kept} | places
        start, done = start + len(kept), done + len(kept) + 1
    part = text[places.get(found.start(), len(text)) : places.get(found.end(), 0)]
    return part if mask(part) == found[0] else ""


def _without_code(match: re.Match[str]) -> str:
    is_amount = is_unit((match.groupdict().get("next") or "").lower())
    return match[0] if is_amount else match["before"] + CODE_MASK


def _mask_numbers(text: str) -> str:
    parts, done = [], 0
    for match in _CARD.finditer(text):
        start = match.start()
        # Nobody types an order's number in groups of four, but several may be listed.
        may_be_other = match[1].isdecimal() or ", " in match[1]
        is_named = may_be_other and _OTHER_NUMBER.search(text, max(0, start - 30), start)
        if start < done or is_named:
            continue
        for end in (match.end(1), match.end(2)):
            if end > 0 and _is_card([int(sign) for sign in text[start:end] if sign.isdecimal()]):
                parts += [text[done:start], CARD_MASK]
                done = end
                break
    return "".join(parts) + text[done:]


def _is_card(digits: list[int]) -> bool:
    luhn = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return luhn % 10 == 0 and bool(_ISSUED.fullmatch("".join(map(str, digits))))


def _keys(word: str) -> set[str]:
    # The dictionary does not know every surname, so the bare ending is dropped as well.
    return {*base_forms(word), _SURNAME_ENDING.sub("", word)} if is_russian(word) else {word}


def _runs(text: str, keys: set[str]) -> list[list[re.Match[str]]]:
    """The known words of the text, with neighbours together."""
    runs: list[list[re.Match[str]]] = [[]]
    for word in _WORD.finditer(text):
        if keys & _keys(fold(word[0])):
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]
