"""Words around a phrase, or after a yes or a no, that keep it from being a plain statement."""

import re
from functools import lru_cache

from language.inflection import vocabulary
from language.negation import NOT, is_negated
from language.words import PhraseMatch, fold, words

_RESPELT = (
    (re.compile(r"\b(?:ha?ve?nt|hvn't|havn't|ain'?t|nvr|nevr|didn|dint|un|non)\b(?!')"), "not"),
    (re.compile(r"\b(?:nobody|no[ -]?one)(?:'s| has| had)?\b|\byet to be\b|\bfar from\b|\bfree of\b"), "not"),
    (re.compile(r"\b(?:нет )?никак(?:их|ого)\b(?! нет)"), "нет"),
    (re.compile(r"\b(\w+)[ -]free\b(?=\W*$|[,.])"), r"not \1"),
    (re.compile(r"\b(\w+(?:[нт][аоы]?|ым|ой)) не (?:был[аио]?|назову)\b(?=\W*$|[,.])"), r"не \1"),
)
_LINKS = r"(?:(?:it|its|it's|they|is|are|was|has|have|be|been|still|an?|i|my \w+|он[аи]?|это|и|его|ее|еще) )*"
_UNSURE_BEFORE = re.compile(
    r"\b(?:maybe|might|may|possibly|probably|perhaps|could be|should be|supposed to|i guess|i hope|wish"
    r"|almost|nearly|(?:is|are) (?:it|that|this|they)|(?:has|have|need|needs) to (?:be|say)"
    r"|would(?:'?ve)?|counts? as|mean by|matter if|может(?: быть)?|возможно|наверн\w+|надеюсь"
    rf"|должн?\w+ быть|что значит|как же не|как не|бы) {_LINKS}$"
    r"|\b(?:thought|lying if|never said|who sa(?:id|ys)|как(?:ой|ое) там|думала?|казалось)\b"
    r"(?: (?!(?:и|so|and) )\S+){0,4} $"
    r"|\b(?:couldn'?t|не мог\w*) (?:not|не) $"
)
_UNSURE_AFTER = re.compile(
    r" ?[?:-] ?(?:no+|nope|nah|not|never|нет|неа|уже нет)\b(?! (?!lol|any ?more|really|at all)\w)"
    r"|(?: it| them)?\?(?: \w+)? no\b| no(?:,|\W*$)|,? not\W*$|(?: \w+)? не наз[оы]?в"
    r"| (?:бы|ли|или нет|or not|это не)\b|,? (?:maybe|possibly|наверн\w+|возможно)\W*$"
    r"|.*\b(?:that was wrong|i was wrong|i lied|not any ?more\W*$|уже нет\W*$)"
)
_ENDED_BEFORE = re.compile(
    r"\b(?:(?:was|were)(?: still)?|came|arrived|used to(?: be)?|looks?|as good as|hardly|barely"
    r"|practically|no longer|(?:removed|ripped|tore|cut|took|peeled)(?: off)?(?: the)?"
    r"|был[аио]?|приш(?:ел|л[аои])|сначала|раньше|обратно|заново|(?<!так )как"
    r"|почти(?: не)?|практически(?: не)?|не я) $"
)
_ENDED_AFTER = re.compile(
    r",? (?:until|till|except|apart from|at first|кроме|обратно|заново|пока не)\b"
    r"| (?:it |them )?(?:back(?: up)?\W*$|back up|again|for (?:an?|\d+) |off\b|(?:is|was) (?:gone|off|torn))"
    r"| был[аио]?\b| только (?:от|если|когда|на)\b"
    r"|.*\b(?:my \w+|he|she|someone) (?:did|has)\W*$|.*\bэто (?:жена|муж|сын|дочь|дочка|ребенок)\W*$"
)
_WORKS_IN_PART = re.compile(
    r",? (?:but|но) (?!i\b|(?:it'?s |it is )?too|я |мне |слишком|не (?:нуж|нрав|под))|[^,.]* only\b"
)
_THAT = re.compile(r",? (?:that (?:it|they)|что(?! делать))\b")
_LETTERS_AROUND = 120
_PAST = ("ed", "л", "ла", "ло", "ли")

_OPENER = re.compile(
    r"\W*(?:(?:well|oh|um|hm+|ну|а|ой)\W+)?(of course|да нет|ни разу|\w+)(\W*)(.*)", re.DOTALL
)
# These only show that the question was heard, when more follows.
_WEAK_YES = vocabulary("ok okay sure right ок окей хорошо ладно давай давайте")
_CONCEDES = vocabulary("but though yes yeah но только правда да")
_DENIAL = re.compile(r"\b(?:not|never|\w+n't|(?:have|has|did)nt|не|ни)\b")
_ALL_IS_WELL = re.compile(
    r"\b(?:no|still (?:in|closed)|all (?:good|right)|fine|ok|okay|perfect|(?:didn'?t|haven'?t|never) touch\w*"
    r"|it works|(?<!не )работает"
    r"|нет|хз|кто|хорошо|норм\w*|ок|цел\w+|отлично|закрыт\w*|не трогал\w?)\b"
)
_NOT_A_NO = re.compile(
    r"\b(?:wait|but|only|except|once|well,|said|to tell|yes|won'?t"
    r"|doesn'?t (?!suit|match)|just the (?!wrong|colou?r|size)"
    r"|i (?:did|have)\W*$|но|только|кроме|раз|разок|хотя|вру|да|то есть"
    r"|не (?!нрав|подход|устра)\w+[еи]т(?:ся)?)(?:\b|(?<=,))"
)
_AFTER_BARE_NO = NOT | vocabulary("""
    i ive it its they theyre we no nothing all still just everything lol sir mate way thanks
    problems issues damage
""")


def with_plain_denials(text: str) -> str:
    """ "Nobody opened it" and "havnt opened it" become "not opened it"."""
    folded = fold(text)
    for pattern, plain in _RESPELT:
        folded = pattern.sub(plain, folded)
    return folded


def is_hedged(text: str, match: PhraseMatch) -> bool:
    """It is guessed, asked or taken back: "maybe opened", "opened? no"."""
    before, after = _around(text, match)
    return bool(_UNSURE_BEFORE.search(before) or _UNSURE_AFTER.match(after))


def may_have_ended(text: str, match: PhraseMatch) -> bool:
    """ "It was sealed" and "worked fine at first" do not say how things stand now."""
    before, after = _around(text, match)
    folded, spans = _spans(text)
    said, listed = folded[slice(*spans[match.start])], words(match.phrase)[0]
    is_past = said.endswith(_PAST) and not listed.endswith(_PAST) and not match.negated
    # "The seal" is not "sealed".
    is_the_thing = listed.endswith("ed") and not said.endswith("ed") and before.endswith("the ")
    is_partial = said.startswith(("work", "работа")) and _WORKS_IN_PART.match(after)
    # "I don't like that it overheats" may be a complaint.
    is_partial = is_partial or (match.phrase.endswith(("like", "нравится")) and _THAT.match(after))
    return bool(
        is_past or is_the_thing or is_partial or _ENDED_BEFORE.search(before) or _ENDED_AFTER.match(after)
    )


def belies(text: str, *, agrees: bool) -> bool:
    """What follows the yes or no may say otherwise: "yes, all good", "no wait, I did", "no lights"."""
    parts = _OPENER.match(fold(text))
    if not (parts and (rest := words(parts[3]))):
        return False
    opener, is_run_on = parts[1], parts[2] == " "
    if agrees:
        # «Да не трогал я» and "of course I didn't" deny; "yes, it doesn't charge" does not.
        is_denial = is_run_on and opener != "yes" and _DENIAL.search(parts[3])
        return rest[0] not in _CONCEDES and bool(
            opener in _WEAK_YES or is_denial or _ALL_IS_WELL.search(parts[3])
        )
    names_a_thing = (opener == "no" and rest[0].replace("'", "") not in _AFTER_BARE_NO) or (
        opener == "нет" and is_negated([opener, *rest], 1, 2)
    )
    return (is_run_on and names_a_thing) or bool(_NOT_A_NO.search(parts[3]))


def _around(text: str, match: PhraseMatch) -> tuple[str, str]:
    folded, spans = _spans(text)
    start, end = spans[match.start][0], spans[match.end - 1][1]
    return folded[max(0, start - _LETTERS_AROUND) : start], folded[end : end + _LETTERS_AROUND]


@lru_cache(maxsize=16)
def _spans(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text folded, and where each word lies in it. A long text is asked about once for every match."""
    folded, spans, end = fold(text), [], 0
    for word in words(text):
        start = folded.index(word, end)
        spans.append((start, end := start + len(word)))
    return folded, spans
