"""Which of the staff's phrases a message plainly affirms or denies."""

import re
from functools import lru_cache

from language.cues import CLAUSE, core_of
from language.lexicon import WORDS
from language.negation import denials
from language.words import PhraseMatch, find_phrases, fold, words

# Ends a phrase that counts only when said alone: "it works", but not "it works for a minute".
ALONE = "."
# So many words back, a "not" that belongs to no phrase may still be about this one.
DOUBT_REACH = 4
_UNREAL = re.compile(rf"\b{WORDS.before_unreal}(?: even)?$")


@lru_cache(maxsize=32)
def stated_phrases(text: str, phrases: str, *, wishes_too: bool = False) -> tuple[PhraseMatch, ...]:
    """`phrases` has one to a line. The longest wins, so a "broken seal" is not "broken".

    Only what has happened counts, unless `wishes_too`: then so does «замените».
    """
    found = find_phrases(text, _listed(phrases))
    longest = [match for match in found if not any(_is_inside(match, other) for other in found)]
    counted = [
        match for match in longest if not match.phrase.endswith(ALONE) or _says_only(text, match.phrase)
    ]
    doubtful = _after_loose_denials(text, longest)
    said = words(text) if counted else []
    return tuple(
        match
        for match in counted
        if match.negated or (match.start not in doubtful and (wishes_too or _has_happened(match, said)))
    )


@lru_cache(maxsize=8)
def _listed(phrases: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, phrases.splitlines())))


def _is_inside(match: PhraseMatch, other: PhraseMatch) -> bool:
    is_longer = other.end - other.start > match.end - match.start
    return is_longer and other.start <= match.start and match.end <= other.end


def _has_happened(match: PhraseMatch, said: list[str]) -> bool:
    """With the phrase "opened", neither "refused to open it" nor "only if it's opened" says that it was."""
    word, before = said[match.start], " ".join(said[max(0, match.start - DOUBT_REACH) : match.start])
    is_unreal = word != words(match.phrase)[0] and (_UNREAL.search(before) or word in WORDS.unreal)
    return not (is_unreal or WORDS.condition.occur_in(before))


def _says_only(text: str, phrase: str) -> bool:
    """The phrase is a clause of its own, and no "but" takes it back."""
    clauses = (re.sub(rf"^{WORDS.no} ", "", core_of(clause)) for clause in CLAUSE.findall(text))
    return not WORDS.but.occur_in(fold(text)) and " ".join(words(phrase)) in clauses


def _after_loose_denials(text: str, matches: list[PhraseMatch]) -> set[int]:
    """The places of words such as "faulty" in "I don't think it's faulty", which is no yes."""
    doubtful: set[int] = set()
    start = 0
    for clause in map(words, CLAUSE.findall(text)):
        end = start + len(clause)
        for place in (start + offset for offset in denials(clause)):
            following = next((match for match in matches if match.end > place), None)
            if following and following.start > place and not following.negated:
                doubtful.update(range(place, min(place + DOUBT_REACH + 1, end)))
        start = end
    return doubtful
