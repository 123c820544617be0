"""The rulebook's share of the shortlist: each ordinary topic, with its wording and its facts as parts."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from language.embeddings import Vectors
from language.search_vectors import embed_for_search, search_encoder_name
from policies.schema import Texts, lines
from policies.search.answers import AnswerIndex, Indexed, Mask, stored
from policies.search.common_words import telling_stems
from routing.rulebook.schema import Rulebook, SignalKey, TopicKind
from routing.rulebook.slots import SLOT, alternatives
from routing.situation import Situation
from routing.triage.local.burying import shuffled
from routing.triage.local.cache import cached_vectors
from routing.triage.local.engine import LocalEngine
from routing.triage.local.training_sets import offered_facts

# So many of a topic's examples are ways to ask for it. The classifier knows them all.
WAYS_OF_A_TOPIC = 60
BACKGROUND_EXAMPLES = 40


@dataclass(frozen=True)
class RulePart:
    topic: str
    # Empty for the topic's own wording.
    fact: str = ""


class RuleIndex(AnswerIndex):
    def __init__(self, book: Rulebook) -> None:
        keys = [key for key, topic in book.topics.items() if topic.kind is TopicKind.ORDINARY]
        self.parts: list[RulePart] = []
        super().__init__(keys, [self._indexed(book, key) for key in keys])
        inquiries = (
            lines(book.signals[SignalKey.INQUIRY].examples) if SignalKey.INQUIRY in book.signals else []
        )
        # Questions to other businesses show how close an unrelated text comes, while there are few answers.
        self.background = _vectors(shuffled(inquiries)[:BACKGROUND_EXAMPLES])

    def _indexed(self, book: Rulebook, key: str) -> Indexed:
        """Adds the topic's parts, one in each language for its wording and for each of its facts."""
        topic, facts = book.topics[key], sorted(offered_facts(book, key))
        wording = next((route.wording for route in book.routes.values() if route.topic == key), {})
        sources = {"": (wording, topic.examples)} | {
            fact: (book.facts[fact].text, book.facts[fact].examples) for fact in facts
        }
        texts, terms = [], []
        for fact, (said, asked) in sources.items():
            for language, title in (topic.title or {"": key}).items():
                self.parts.append(RulePart(key, fact))
                texts.append(f"{title}\n{SLOT.sub('', first_wording(said, language))}".strip())
                terms.append(" ".join(telling_stems(f"{texts[-1]} {asked}")))
        ways = [
            *(topic.title.values() or [key]),
            *shuffled(_public_examples(book, key, facts))[:WAYS_OF_A_TOPIC],
        ]
        return Indexed(list(zip(map(stored, _vectors(texts)), terms, strict=True)), stored(_vectors(ways)))

    def readable_in(self, situation: Situation) -> Mask:
        shown = {key for key in self.ids if key in situation.book.topics and not situation.is_hidden(key)}
        return np.array(
            [part.topic in shown and (not part.fact or part.fact in situation.facts) for part in self.parts],
            bool,
        )


def _public_examples(book: Rulebook, topic: str, facts: list[str]) -> list[str]:
    """A restricted fact's would betray that it exists, by drawing a stranger's question to its topic."""
    public = [book.facts[key].examples for key in facts if not book.facts[key].audiences]
    return lines("\n".join([book.topics[topic].examples, *public]))


def first_wording(texts: Texts, language: str) -> str:
    return next(iter(alternatives(texts.get(language, ""))), "")


def _vectors(texts: list[str]) -> Vectors:
    return cached_vectors(texts, search_encoder_name(), embed_for_search)


_indexes: WeakKeyDictionary[LocalEngine, RuleIndex] = WeakKeyDictionary()


def rule_index(book: Rulebook, engine: LocalEngine) -> RuleIndex:
    """Built once for each engine, which is trained anew whenever its rulebook changes."""
    if engine not in _indexes:
        _indexes[engine] = RuleIndex(book)
    return _indexes[engine]
