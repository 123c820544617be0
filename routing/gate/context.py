"""One message with its dialogue: everything that the Gate decides from, but for the lookups."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from language.cues import is_question
from language.words import words
from routing.rulebook.hours import local_time
from routing.rulebook.schema import ConditionTable, QuestionKind, Route, Rulebook, Tool, TopicKind
from routing.rulebook.slots import alternatives, slots_in
from routing.state import Awaits, DialogueState, Live, Pending, fingerprint
from routing.triage.result import Triage

# Up to this many words, a message is taken to hold one thought.
SHORT_MESSAGE_WORDS = 8
LIKELY_FROM = 0.8
# Below these confidences, triage's guess gives way to the dialogue's topic.
WEAK_GUESS, FAIR_GUESS, STRONG_GUESS = 0.5, 0.7, 0.85


@dataclass(frozen=True)
class Turn:
    book: Rulebook
    triage: Triage
    state: DialogueState
    live: Live
    language: str
    topics: tuple[str, ...]
    # The open question that this message answers, with the answer added.
    continues: Pending | None = None
    # The dialogue alone says what the message means, so there is nothing to ask a model.
    is_plain_answer: bool = False
    # It carries on the last topic, as "and to Kazan?" does.
    is_follow_up: bool = False
    # The offered title that it repeats.
    chosen_article: str = ""

    @property
    def today(self) -> date:
        return local_time(self.book, self.live.now).date()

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

    def asking_of_last(self) -> "Turn":
        """With the facts that the message asks about if it carries on the last topic."""
        triage = self.triage
        if triage.topics == (self.state.topic,):
            return self
        return replace(self, triage=triage.model_copy(update={"asked": triage.asked_of_last or triage.asked}))

    def route_key(self, topic: str | None) -> str | None:
        if topic not in self._route_keys:
            self._route_keys[topic] = self.book.route_for(topic, self.triage.emotion, self.triage.harm)
        return self._route_keys[topic]

    @cached_property
    def _route_keys(self) -> dict[str | None, str | None]:
        return {}

    def route(self, topic: str | None) -> Route | None:
        return self.book.routes.get(self.route_key(topic) or "")

    def tools(self, topic: str | None) -> tuple[Tool, ...]:
        route = self.route(topic)
        return route.tools if route and self.book.limits.tool_whitelist else ()

    def kind(self, topic: str) -> TopicKind:
        return self.book.topics[topic].kind

    def is_hidden(self, topic: str) -> bool:
        """All that its route could say needs a fact that this customer may not read today."""
        route, live = self.route(topic), self.live
        if (
            not route
            or route.handoff_team
            or route.condition_table
            or set(route.tools) - {Tool.SEARCH_ARTICLES}
        ):
            return False
        unseen = {
            key for key, fact in self.book.facts.items() if not fact.is_shown(live.now, live.customer.groups)
        }
        wordings = alternatives(route.wording.get(self.language, ""))
        return set(route.facts) <= unseen and all(unseen.intersection(slots_in(text)) for text in wordings)

    def is_stop_topic(self, topic: str) -> bool:
        return any(stop.is_active and stop.topic == topic for stop in self.book.stop_topics.values())

    def needs_person(self, topic: str) -> bool:
        route = self.route(topic)
        return self.is_stop_topic(topic) or bool(route and route.handoff_team and not route.tools)

    def takes_request(self, topic: str) -> bool:
        return Tool.CREATE_TICKET in self.tools(topic) and not self.reports_order_status(topic)

    def asks_for_photo(self, topic: str) -> bool:
        route = self.route(topic)
        questions = [self.book.questions[key] for key in route.intake] if route else []
        return any(question.kind is QuestionKind.PHOTO for question in questions)

    def continued(self, awaits: Awaits, topic: str | None) -> Pending | None:
        pending = self.continues
        return pending if pending and (pending.awaits, pending.topic) == (awaits, topic) else None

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

    def reports_order_status(self, topic: str) -> bool:
        route = self.route(topic)
        uses_order_otherwise = route and (route.intake or route.condition_table)
        return Tool.ORDER_STATUS in self.tools(topic) and not uses_order_otherwise

    def table(self, topic: str | None) -> ConditionTable | None:
        route = self.route(topic)
        return self.book.condition_tables.get(route.condition_table or "") if route else None

    def shows_products(self, topic: str | None) -> bool:
        """A condition table uses the catalogue only to learn what kind of thing was named."""
        return Tool.FIND_PRODUCT in self.tools(topic) and not self.table(topic)

    @property
    def close_product_topic(self) -> str | None:
        """The topic that searches the catalogue, if it was one of triage's two best guesses."""
        close = (key for key in self.triage.candidates[:2] if key in self.book.topics)
        return next(filter(self.shows_products, close), None)

    @property
    def order_number(self) -> str:
        pending, named = self.continues, self.triage.mentions.order_number
        counts_days = pending and pending.awaits is Awaits.CONDITION and pending.question and len(named) <= 3
        return ("" if counts_days else named) or self.state.order_number

    @property
    def has_proven_order(self) -> bool:
        """Earlier in the dialogue. A later contact, such as a phone to call back, does not undo that."""
        return bool(self.order_number) and self.order_number == self.state.proven_order

    @property
    def ticket_topic(self) -> str:
        """That of the latest ticket."""
        return max(self.state.tickets, key=self.state.tickets.__getitem__, default="").partition(":")[0]

    @property
    def follows_ticket(self) -> bool:
        """The dialogue has not moved on since."""
        return self.ticket_topic == self.state.topic

    @property
    def words_mark(self) -> str:
        return fingerprint(" ".join(words(self.triage.text)))

    @property
    def proof_mark(self) -> str:
        return fingerprint(f"{self.order_number} {self.contacts}")

    @property
    def contacts(self) -> tuple[str, ...]:
        """Those in this message, or else the one remembered."""
        return self.triage.mentions.contacts or ((self.state.contact,) if self.state.contact else ())
