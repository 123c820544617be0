"""Which of the staff's phrases a message plainly affirms or denies."""

from functools import lru_cache

from language.cues import says_only
from language.cues.clauses import CLAUSE
from language.negation import denials
from language.words import PhraseMatch, find_phrases, words

# Ends a phrase that counts only when said alone: "it works", but not "it works for a minute".
ALONE = "."
# So many words back, a "not" that belongs to no phrase may still be about this one.
DOUBT_REACH = 4


@lru_cache(maxsize=32)
def stated_phrases(text: str, phrases: str) -> tuple[PhraseMatch, ...]:
    """`phrases` has one to a line. The longest wins, so a "broken seal" is not "broken"."""
    found = find_phrases(text, _listed(phrases))
    longest = [match for match in found if not any(_is_inside(match, other) for other in found)]
    counted = [
        match for match in longest if not match.phrase.endswith(ALONE) or says_only(text, match.phrase)
    ]
    doubtful = _after_loose_denials(text, longest)
    return tuple(match for match in counted if match.negated or match.start not in doubtful)


@lru_cache(maxsize=8)
def _listed(phrases: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, phrases.splitlines())))


def _is_inside(match: PhraseMatch, other: PhraseMatch) -> bool:
    is_longer = other.end - other.start > match.end - match.start
    return is_longer and other.start <= match.start and match.end <= other.end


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
