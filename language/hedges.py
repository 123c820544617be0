"""Words around a phrase, or after a yes or a no, that keep it from being a plain statement."""

import re
from functools import lru_cache

from language.inflection import grammar_of
from language.lexicon import WORDS, respelt
from language.negation import is_negated
from language.words import WORD, PhraseMatch, fold, words

# A word of doubt reaches a few words on, and no further than the next "and".
_DOUBTED = re.compile(rf"\b{WORDS.doubt}(?: {WORDS.joining})?(?: (?!{WORDS.joining} )[\w']+){{0,4}} $")
_TAKEN_BACK = re.compile(rf" ?\?(?: \w+)? {WORDS.no}\b|[ ,:-]+{WORDS.doubt_after}\b|.*\b{WORDS.retraction}\b")
_ENDED = re.compile(rf"\b{WORDS.ended_before} $")
_LIMITED = re.compile(rf",? {WORDS.ended_after}\b|.*\b{WORDS.by_another}\W*$")
_OPENER = re.compile(rf"\W*(?:{WORDS.hesitation}\W+)?(?P<word>{WORDS.no}\b|of course|\w+)(?P<gap>\W*)")
_LETTERS_AROUND = 120


def with_plain_denials(text: str) -> str:
    """ "Nobody opened it" and "un-opened" become "not opened"."""
    return respelt(fold(text), "denial_idioms")


def is_hedged(text: str, match: PhraseMatch) -> bool:
    """It is guessed, asked or taken back: "maybe opened", "opened? no"."""
    before, after = _around(text, match)
    return bool(_DOUBTED.search(before) or _TAKEN_BACK.match(after))


def may_have_ended(text: str, match: PhraseMatch) -> bool:
    """ "It was sealed" and "worked fine at first" do not say how things stand now."""
    (before, after), said = _around(text, match), words(text)[match.start]
    is_past = grammar_of(said).is_past
    in_other_tense = is_past(said) != is_past(words(match.phrase)[0]) and not match.negated
    return bool(in_other_tense or _ENDED.search(before) or _LIMITED.match(after))


def belies(text: str, *, agrees: bool) -> bool:
    """What follows the yes or no may say otherwise: "yes, all good", "no wait, I did", "no lights"."""
    opener = _OPENER.match(folded := fold(text))
    if not (opener and (said := words(rest := folded[opener.end() :]))):
        return False
    is_run_on = opener["gap"] == " "
    if not agrees:
        return (is_run_on and is_negated([opener["word"], *said], 1, 2)) or WORDS.not_a_no.occur_in(rest)
    # «Да не трогал я» and "of course I didn't" deny; "yes, it doesn't charge" does not.
    is_denial = is_run_on and opener["word"] != "yes" and WORDS.negator.occur_in(rest)
    is_weak = opener["word"] in WORDS.filler and said[0] not in WORDS.yes
    return said[0] not in WORDS.but and (is_weak or is_denial or WORDS.all_is_well.occur_in(rest))


def _around(text: str, match: PhraseMatch) -> tuple[str, str]:
    folded, spans = _spans(text)
    start, end = spans[match.start][0], spans[match.end - 1][1]
    return folded[max(0, start - _LETTERS_AROUND) : start], folded[end : end + _LETTERS_AROUND]


@lru_cache(maxsize=16)
def _spans(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text folded, and where each word lies in it. A long text is asked about once for every match."""
    return fold(text), [word.span() for word in WORD.finditer(fold(text))]
