"""Which of the staff's phrases a message plainly affirms or denies."""

import re
from functools import lru_cache

from language.cues import says_only
from language.cues.clauses import CLAUSE
from language.negation import denials
from language.words import PhraseMatch, find_phrases, words

# Ends a phrase that counts only when said alone: "it works", but not "it works for a minute".
ALONE = "."
# So many words back, a "not" that belongs to no phrase may still be about this one.
DOUBT_REACH = 4
_CONDITION = re.compile(r"\b(?:only if|unless|in case|только если|вдруг|на случай)\b")
_NOT_YET = re.compile(r"\b(?:to|before|will|would|could|should|(?:can|may) i)(?: even)?$")
# Russian infinitives, imperatives and futures.
_NOT_PAST = ("ть", "ться", "йте", "ите", "ай", "ою", "бую", "ется")


@lru_cache(maxsize=32)
def stated_phrases(text: str, phrases: str, *, wishes_too: bool = False) -> tuple[PhraseMatch, ...]:
    """`phrases` has one to a line. The longest wins, so a "broken seal" is not "broken".

    Only what has happened counts, unless `wishes_too`: then so does «замените».
    """
    found = find_phrases(text, _listed(phrases))
    longest = [match for match in found if not any(_is_inside(match, other) for other in found)]
    counted = [
        match for match in longest if not match.phrase.endswith(ALONE) or says_only(text, match.phrase)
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
    if _CONDITION.search(before):
        return False
    return word == words(match.phrase)[0] or not (_NOT_YET.search(before) or word.endswith(_NOT_PAST))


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
