"""Which question a message's shortlist is made for: its own words, or those that it leans on."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from language.cues import is_bare_question, is_elliptical, is_question, refers_back
from policies.schema import is_article_id
from routing.rulebook.schema import TopicKind
from routing.triage.context.utterance import Utterance
from routing.triage.local.engine import LocalEngine
from routing.triage.local.training_sets import guard_topics
from routing.triage.shortlist.rules import rule_index
from routing.triage.shortlist.search import SHORTLISTED, Shortlist, may_mean_an_article, shortlist_for

# With this chance for its best answer, a short message is clear by itself.
CLEAR_FROM = 0.5
# A guard with this much evidence is no mere inquiry.
PLAIN_EVIDENCE_FROM = 0.9


@dataclass(frozen=True)
class Search:
    engine: LocalEngine

    @property
    def small_topics(self) -> Collection[str]:
        """Those with too few examples for the classifier to be trusted alone."""
        return self.engine.report.small

    def is_needed(self, message: Utterance) -> bool:
        """Not where the classifier is sure and no article comes near, which spares the search encoder."""
        triage = message.triage
        is_plain = all(
            key not in self.small_topics
            and message.kind(key) is not TopicKind.OTHER
            and triage.evidence.get(key, 1) >= PLAIN_EVIDENCE_FROM
            for key in message.topics
        )
        return (
            not (triage.settled and is_plain) or message.protests or may_mean_an_article(message, triage.text)
        )

    def for_message(self, message: Utterance) -> Shortlist:
        subject, text = message.state.subject, message.triage.text
        if not any(map(str.isalpha, text)):
            return ()
        if message.protests:
            question = subject.question if message.is_short else f"{subject.question}\n{text}"
            return self.for_question(message, question or text, excluding=message.rejected)
        articles = list(filter(is_article_id, subject.given)) if message.is_short else []
        alone = self.for_question(
            message, text, including=[*subject.given, *message.topics], favouring=articles
        )
        leans = is_elliptical(text) or refers_back(text) or is_bare_question(text)
        # A remark made to the choices is about them, however well it fits something else.
        may_stand_alone = subject.given or is_question(text)
        is_clear = alone and (alone[0].is_named or (may_stand_alone and alone[0].chance >= CLEAR_FROM))
        in_context = f"{subject.question}\n{text}"
        if is_clear or not (message.is_short and any(map(is_article_id, (*subject.given, *subject.offered)))):
            return alone
        if leans and articles:
            return self.for_question(message, in_context, including=subject.given)
        if alone and alone[0].id in articles:
            return alone
        # It may narrow the last question or be a new one, so the choices come from both readings.
        return _averaged(alone, self.for_question(message, in_context, excluding=subject.given))

    def for_question(
        self,
        message: Utterance,
        question: str,
        including: Collection[str] = (),
        excluding: Collection[str] = (),
        favouring: Collection[str] = (),
    ) -> Shortlist:
        triage, index = message.triage, rule_index(message.book, self.engine)
        # A guard with many examples is weighed by its evidence, and would only crowd the answers out.
        guards = guard_topics(message.book).difference(self.small_topics)
        scores = (
            triage.scores if triage.scores and question == triage.text else self.engine.topic_scores(question)
        )
        return shortlist_for(
            message,
            index,
            question,
            scores,
            including=including,
            excluding=[*guards, *excluding],
            favouring=favouring,
        )


def _averaged(first: Shortlist, second: Shortlist) -> Shortlist:
    both = (*second, *first)
    merged = (
        replace(candidate, chance=sum(each.chance for each in both if each.id == key) / 2)
        for key, candidate in {each.id: each for each in both}.items()
    )
    return tuple(sorted(merged, key=lambda each: -each.chance))[:SHORTLISTED]
