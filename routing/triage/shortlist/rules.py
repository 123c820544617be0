"""The rulebook's share of the shortlist: each ordinary topic, with its wording and its facts as parts."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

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
        self.topics = [key for key, topic in book.topics.items() if topic.kind is TopicKind.ORDINARY]
        self.parts: list[RulePart] = []
        texts: list[tuple[list[tuple[str, str]], list[str]]] = []
        for key in self.topics:
            topic, facts = book.topics[key], sorted(offered_facts(book, key))
            examples = [
                text
                for source in (topic, *map(book.facts.get, facts))
                if source
                for text in lines(source.examples)
            ]
            wordings = [route.wording for route in book.routes.values() if route.topic == key]
            own = [(RulePart(key), topic.title, wordings[0] if wordings else {}, topic.examples)]
            own += [
                (RulePart(key, fact), topic.title, book.facts[fact].text, book.facts[fact].examples)
                for fact in facts
            ]
            parts = []
            for part, titles, wording, asked in own:
                for language, title in titles.items():
                    text = f"{title}\n{SLOT.sub('', first_wording(wording, language))}".strip()
                    self.parts.append(part)
                    parts.append((text, " ".join(telling_stems(f"{text} {asked}"))))
            texts.append((parts, [*topic.title.values(), *shuffled(examples)[:WAYS_OF_A_TOPIC]]))
        super().__init__(
            [
                Indexed([(_stored([text]), terms) for text, terms in parts], _stored(ways))
                for parts, ways in texts
            ]
        )
        inquiries = (
            lines(book.signals[SignalKey.INQUIRY].examples) if SignalKey.INQUIRY in book.signals else []
        )
        # Questions to other businesses show how close an unrelated text comes, while there are few answers.
        self.background = cached_vectors(
            shuffled(inquiries)[:BACKGROUND_EXAMPLES], search_encoder_name(), embed_for_search
        )

    def readable_in(self, situation: Situation) -> Mask:
        shown = {key for key in self.topics if key in situation.book.topics and not situation.is_hidden(key)}
        return np.array(
            [part.topic in shown and (not part.fact or part.fact in situation.facts) for part in self.parts],
            bool,
        )


def first_wording(texts: Texts, language: str) -> str:
    return next(iter(alternatives(texts.get(language, ""))), "")


def _stored(texts: list[str]) -> bytes:
    return stored(cached_vectors(texts, search_encoder_name(), embed_for_search))


_indexes: WeakKeyDictionary[LocalEngine, RuleIndex] = WeakKeyDictionary()


def rule_index(book: Rulebook, engine: LocalEngine) -> RuleIndex:
    """Built once for each engine, which is trained anew whenever its rulebook changes."""
    if engine not in _indexes:
        _indexes[engine] = RuleIndex(book)
    return _indexes[engine]
