"""Which question a message's shortlist is made for: its own words, or those that it leans on."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from language.cues import is_question
from policies.schema import is_article_id
from policies.search.common_words import telling_stems
from routing.rulebook.schema import SignalKey, TopicKind
from routing.triage.context.utterance import Utterance
from routing.triage.local.engine import LocalEngine
from routing.triage.local.training_sets import guard_topics
from routing.triage.shortlist.rules import rule_index
from routing.triage.shortlist.search import (
    SHORTLISTED,
    Candidate,
    Shortlist,
    may_mean_an_article,
    shortlist_for,
)

# With this chance for an answer, a short message is clear by itself. A question is so sooner.
CLEAR_FROM, QUESTION_CLEAR_FROM = 0.85, 0.4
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
        goes_on = message.protests or (message.leans and is_article_id(message.state.subject.in_hand))
        return not (triage.settled and is_plain) or goes_on or may_mean_an_article(message, triage.text)

    def for_message(self, message: Utterance) -> Shortlist:
        subject, text = message.state.subject, message.triage.text
        if not any(map(str.isalpha, text)):
            return ()
        if message.protests:
            asked = subject.asked_as if subject.given else subject.question
            question = asked if message.is_short else f"{asked}\n{text}"
            return self.for_question(message, question or text, excluding=message.rejected)
        including = [subject.in_hand, *message.topics]
        alone = self.for_question(message, text, including)
        best = alone[0] if alone else None
        if best and best.is_named:
            return alone
        if is_article_id(subject.in_hand):
            is_new = best and best.id != subject.in_hand and best.chance >= CLEAR_FROM
            if (is_new and not message.names_no_subject) or (
                message.shows(SignalKey.CORRECTION) and not message.is_short
            ):
                return alone
            return self.for_question(message, text, including, following=subject.in_hand)
        if subject.in_hand and (message.is_short or message.leans):
            is_own_question = is_question(text) and not message.leans
            return _marking_strays(alone, message, QUESTION_CLEAR_FROM if is_own_question else CLEAR_FROM)
        # A remark made to the choices is about them, however well it fits something else.
        is_clear = is_question(text) and best and best.chance >= QUESTION_CLEAR_FROM
        narrows = message.is_short and any(map(is_article_id, message.choices)) and not is_clear
        if not (message.leans or narrows):
            return alone
        together = self.for_question(message, f"{subject.asked_as}\n{text}")
        return _marking_strays(together, message) if message.names_no_subject else _averaged(alone, together)

    def for_question(
        self,
        message: Utterance,
        question: str,
        including: Collection[str] = (),
        excluding: Collection[str] = (),
        following: str = "",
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
            following=following,
        )


def _marking_strays(shortlist: Shortlist, message: Utterance, clear_from: float = CLEAR_FROM) -> Shortlist:
    """A few words are close to some article or other, so its title must hold one of the new ones."""
    subject = message.state.subject
    terms = set(telling_stems(message.triage.text)).difference(telling_stems(subject.asked_as))
    in_talk = (subject.in_hand, *message.choices)

    def is_stray(article: Candidate) -> bool:
        is_clear = article.id in in_talk or article.chance >= clear_from
        return not is_clear and terms.isdisjoint(telling_stems(article.title))

    return tuple(replace(each, is_stray=bool(each.passages) and is_stray(each)) for each in shortlist)


def _averaged(first: Shortlist, second: Shortlist) -> Shortlist:
    both = (*second, *first)
    merged = (
        replace(candidate, chance=sum(each.chance for each in both if each.id == key) / 2)
        for key, candidate in {each.id: each for each in both}.items()
    )
    return tuple(sorted(merged, key=lambda each: -each.chance))[:SHORTLISTED]
