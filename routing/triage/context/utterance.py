"""A message while it is being read. Each step returns a copy that understands it a little better."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from language.cues import is_bare_question, is_elliptical, is_question, only_fillers, refers_back
from language.words import words
from policies.schema import Harm
from routing.rulebook.schema import SignalKey, TopicKind
from routing.rulebook.slots import alternatives
from routing.situation import Situation
from routing.state import Awaits, Pending
from routing.tools.types import ProductLookup, PublicPassage
from routing.triage.reading import Act, Offer
from routing.triage.result import Danger, Triage, urgency_of

# Up to this many words, a message is taken to hold one thought.
SHORT_MESSAGE_WORDS = 8
LIKELY_FROM = 0.8
# Below these confidences, triage's guess gives way to the dialogue's topic.
WEAK_GUESS, FAIR_GUESS, STRONG_GUESS = 0.5, 0.7, 0.85


@dataclass(frozen=True, kw_only=True)
class Utterance(Situation):
    triage: Triage
    topics: tuple[str, ...]
    passages: tuple[PublicPassage, ...] = ()
    excerpt: str = ""
    offers: tuple[Offer, ...] = ()
    # Of the article given or in hand: the chance that each passage is the answer.
    chances: dict[PublicPassage, float] = field(default_factory=dict)
    # Those that the model reader gave, by question.
    values: dict[str, str] = field(default_factory=dict)
    # What the model reader would have the catalogue asked.
    wanted: ProductLookup | None = None
    # As in the Reading.
    waiting: tuple[Pending, ...] | None = None
    records: tuple[str, ...] | None = None
    # The kind of record that the number in the message looks like.
    named_kind: str = ""
    ticket_number: int | None = None
    # Those that the dialogue alone settles, as a tap does.
    acts: frozenset[Act] = frozenset()
    # The open question that this message answers, with the answer added.
    continues: Pending | None = None
    # The dialogue alone says what the message means, so there is nothing to ask a model.
    is_plain_answer: bool = False
    # It carries on the last topic, as "and to Kazan?" does.
    is_follow_up: bool = False
    # The model reader has found that nothing on file answers it, the last topic included.
    is_unanswered: bool = False

    def retriaged(self, **changes: Any) -> Self:
        triage = self.triage.model_copy(update=changes)
        topics = changes.get("topics", self.topics)
        return replace(self, triage=triage, topics=topics, emotion=triage.emotion, harm=triage.harm)

    def harmed(self, harm: Harm, danger: Danger) -> Self:
        """By the word of the customer or a model, whatever the local check found."""
        return self.retriaged(harm=harm, danger=danger, caution=False, urgency=urgency_of(harm, self.emotion))

    def taps(self, choice: str) -> bool:
        """One of the standard phrases that are offered as buttons."""
        labels = alternatives(self.book.phrases[choice].wording.get(self.language, ""))
        return words(self.triage.text) in map(words, labels)

    @property
    def gives_all_clear(self) -> bool:
        """Says that nobody is hurt, after an alarm or a caution."""
        is_awaited = self.state.in_danger or self.state.subject.is_cautioned
        return is_awaited and self.harm is Harm.NONE and self.shows(SignalKey.ALL_CLEAR)

    @property
    def only_gives_all_clear(self) -> bool:
        return self.gives_all_clear and self.is_short and not is_question(self.triage.text)

    def about(self, *topics: str, **changes: Any) -> Self:
        """The dialogue has settled the subject, so what the search made of the words alone goes."""
        return replace(self, **{"topics": topics, "passages": (), "offers": (), **changes})

    def shows(self, *cues: SignalKey) -> bool:
        return any(cue in self.triage.cues for cue in cues)

    @property
    def only_acknowledges(self) -> bool:
        """As "ok" and "one moment" do, which answer no question."""
        text = self.triage.text
        return only_fillers(text) or (self.shows(SignalKey.PAUSE) and not is_question(text))

    @property
    def protests(self) -> bool:
        """Against the last reply, which was an answer or a choice of answers."""
        subject = self.state.subject
        is_protest = self.shows(SignalKey.PROTEST) and not self.shows(
            SignalKey.TRIED_IN_VAIN, SignalKey.GOODBYE
        )
        return is_protest and bool(subject.given or subject.offered)

    @property
    def names_no_subject(self) -> bool:
        """As "how much?", "I'm on a Mac" and "tried that" do."""
        is_report = self.is_short and self.shows(SignalKey.TRIED_IN_VAIN, SignalKey.REPLY_TIME)
        return is_report or self.shows(SignalKey.FOLLOW_UP) or is_bare_question(self.triage.text)

    @property
    def leans(self) -> bool:
        """On the question before it, and so is not sure to be a new subject."""
        text = self.triage.text
        if not self.state.subject.asked_as or self.triage.mentions.order_number:
            return False
        is_known = self.is_likely and any(self.kind(key) is TopicKind.ORDINARY for key in self.topics)
        hangs_on = self.is_short and (is_elliptical(text) or refers_back(text))
        return self.names_no_subject or (hangs_on and not is_known)

    @property
    def choices(self) -> tuple[str, ...]:
        """The answers that the last reply asked the customer to choose from."""
        pending = self.state.pending
        return self.state.subject.offered if pending and pending.awaits is Awaits.CHOICE else ()

    @property
    def stays_on_article(self) -> bool:
        articles = {passage.article for passage in self.passages}
        return articles == {self.state.subject.in_hand} and not self.is_plain_answer

    @property
    def rejected(self) -> tuple[str, ...]:
        """The answers to the question at hand that the customer has turned down."""
        subject = self.state.subject
        return (*subject.rejected, *(subject.given or subject.offered)) if self.protests else ()

    @property
    def is_likely(self) -> bool:
        """Triage's own topics are good enough to interrupt the dialogue for."""
        return self.triage.is_sure or self.triage.confidence >= LIKELY_FROM

    @property
    def is_guarded(self) -> bool:
        """The limiters must see it as it is, so the dialogue lends it no other meaning."""
        is_stopped = self.triage.is_sure and any(map(self.needs_person, self.topics))
        return bool(is_stopped or self.triage.claimed_promise or self.triage.mentions.discounts)

    @property
    def is_short(self) -> bool:
        return 0 < len(words(self.triage.text)) <= SHORT_MESSAGE_WORDS

    def asking_of_last(self) -> Self:
        """With the facts that the message asks about if it carries on the last topic."""
        triage = self.triage
        if triage.topics == (self.state.topic,):
            return self
        return self.retriaged(asked=triage.asked_of_last or triage.asked)

    def leaves(self, pending: Pending) -> bool:
        """The message is probably on another subject than the open question."""
        return self.is_likely and any(
            topic != pending.topic and self.kind(topic) is not TopicKind.SMALLTALK for topic in self.topics
        )

    def interrupts(self, pending: Pending) -> bool:
        """With a question of its own, or a matter for a person."""
        return self.leaves(pending) and (
            is_question(self.triage.text) or any(map(self.needs_person, self.topics))
        )

    @property
    def close_product_topic(self) -> str | None:
        """The topic that searches the catalogue, if it was one of triage's two best guesses."""
        close = (key for key in self.triage.candidates[:2] if key in self.book.topics)
        return next(filter(self.shows_products, close), None)

    @property
    def order_number(self) -> str:
        if self.records is not None:
            return self.records[0] if len(self.records) == 1 else ""
        pending, named = self.continues, self.triage.mentions.order_number
        counts_days = pending and pending.awaits is Awaits.CONDITION and pending.question and len(named) <= 3
        is_same_kind = self.state.order.kind in ("", self.record_kind_of(self.topics))
        return ("" if counts_days else named) or (self.state.order.number if is_same_kind else "")

    @property
    def follows_ticket(self) -> bool:
        """The dialogue has not moved on since."""
        return self.ticket_topic == self.state.topic
