"""Whether a word is denied by those around it."""

import re
from collections.abc import Sequence

from language.inflection import is_russian_noun, russian, vocabulary

NOT = vocabulary("""
    not never cannot dont doesnt didnt havent hasnt hadnt isnt arent wasnt werent wont wouldnt cant couldnt
""")
_NEGATORS = NOT | vocabulary("without neither nor nothing nothings none zero не ни без")
# A negation reaches across these and no others, so "doesn't work want a refund" still wants one.
_SEE_THROUGH = vocabulary("""
    a an the any my it is was were been be being even ever yet really actually once at all
    want wanting need asking looking for to have had
    был была было были даже еще разу особо совсем вообще очень его ее их им ей мне я
    хочу хотим хотел хотела прошу требую нужен нужна нужно нужны надо буду собираюсь успел успела успели
""")
# "No defects" denies; "no it's fine" is an answer with its comma left out.
_STARTS_A_STATEMENT = NOT | vocabulary(
    "i it its is they theyre has does work works nothing still broken faulty"
)
_REACH = 5
_GENITIVE = ("а", "я", "и", "ы", "ов", "ей", "ок")
_ABSENT = r"(?:нету?|отсутству\w+|не (?:имеет|было|обнаруж\w+|заме\w+|выяв\w+|наш(?:ел|л\w)|вижу))"
_LACKS = re.compile(rf"\b{_ABSENT}(?: никак\w+)?$")
_IS_LACKING = re.compile(rf"(?:(?:никак\w+|вроде|вообще|у \w+|я) )*{_ABSENT}\b")


def is_negated(clause: Sequence[str], start: int, end: int) -> bool:
    """Of the words `clause[start:end]`."""
    before = [word.replace("'", "") for word in clause[max(0, start - _REACH) : start]]
    # «нет чека» and «чека нет» deny; «нет вскрывал» is an answer with its comma left out.
    after = " ".join(clause[end : end + _REACH])
    # Only a genitive is denied by what follows: «с браком нет звука» denies nothing.
    is_lacking = _IS_LACKING.match(after) and (after == "нет" or clause[end - 1].endswith(_GENITIVE))
    # «нет упаковка целая» is an answer too.
    is_answer = before[-1:] == ["нет"] and not _may_be_genitive(clause[start])
    lacks = _LACKS.search(" ".join(before)) and not is_answer
    if is_russian_noun(clause[start]) and (is_lacking or lacks):
        return True
    if before[-2:] == ["no", "longer"]:
        return True
    if before[-1:] == ["no"]:
        return not (clause[start].endswith("ed") or clause[start].replace("'", "") in _STARTS_A_STATEMENT)
    while before:
        word = before.pop()
        if word in _NEGATORS or (word == "no" and clause[start - 1] == "for"):
            return True
        if word in ("or", "или"):
            return any(earlier in _NEGATORS for earlier in before)
        if word not in _SEE_THROUGH:
            break
    return False


def _may_be_genitive(word: str) -> bool:
    return any(parse.tag.case in ("gent", "gen2") for parse in russian().parse(word))


def denials(clause: Sequence[str]) -> list[int]:
    """Where the words that deny something stand, however far their reach."""
    return [
        place
        for place, word in enumerate(clause[:-1])
        if word.replace("'", "") in _NEGATORS
        or (word in ("no", "нет") and is_negated(clause, place + 1, place + 2))
    ]
