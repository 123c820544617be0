"""Where a dialogue stands, and what the routing table allows there. Triage and the Gate share it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from policies.records.schema import ORDER
from policies.schema import Emotion, FactKind, Harm, Texts, is_article_id
from routing.rulebook.hours import local_time
from routing.rulebook.schema import ConditionTable, QuestionKind, Route, Rulebook, Tool, TopicKind
from routing.rulebook.slots import alternatives, slots_in
from routing.state import Awaits, DialogueState, Live, Pending, Status, Subject, Talk, fingerprint

# After such a pause the same question deserves the same answer again.
FRESH_START = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True)
class Situation:
    book: Rulebook
    state: DialogueState
    live: Live
    language: str
    # These two pick a topic's route.
    emotion: Emotion
    harm: Harm

    @property
    def today(self) -> date:
        return local_time(self.book, self.live.now).date()

    @cached_property
    def facts(self) -> dict[str, Texts]:
        """Only what this customer may read today."""
        now, groups = self.live.now, self.live.customer.groups
        return {key: fact.text for key, fact in self.book.facts.items() if fact.is_shown(now, groups)}

    def has_heard(self, text: str) -> bool:
        return fingerprint(text) in self.state.talk.said

    def route_key(self, topic: str | None) -> str | None:
        if topic not in self._route_keys:
            self._route_keys[topic] = self.book.route_for(topic, self.emotion, self.harm)
        return self._route_keys[topic]

    @cached_property
    def _route_keys(self) -> dict[str | None, str | None]:
        return {}

    def route(self, topic: str | None) -> Route | None:
        return self.book.routes.get(self.route_key(topic) or "")

    def tools(self, topic: str | None) -> tuple[Tool, ...]:
        route = self.route(topic)
        return route.tools if route and self.book.limits.tool_whitelist else ()

    @property
    def searches_articles(self) -> bool:
        """The row for whatever no topic covers says so."""
        key = self.book.route_for(self.book.topic_of_kind(TopicKind.OTHER), self.emotion, Harm.NONE)
        return bool(
            key and self.book.limits.tool_whitelist and Tool.SEARCH_ARTICLES in self.book.routes[key].tools
        )

    def record_kind_of(self, topics: Iterable[str | None]) -> str:
        """The kind that these topics look up, or else the one last spoken of."""
        routes = (self.route(key) for key in topics if Tool.ORDER_STATUS in self.tools(key))
        first = next(iter(self.book.record_kinds), ORDER)
        return next((route.record_kind or first for route in routes if route), self.state.order.kind or first)

    def kind(self, topic: str) -> TopicKind:
        return self.book.topics[topic].kind

    def table(self, topic: str | None) -> ConditionTable | None:
        route = self.route(topic)
        return self.book.condition_tables.get(route.condition_table or "") if route else None

    def questions(self, topic: str | None) -> tuple[str, ...]:
        """Those of its condition table or its intake, and of the operation that it leads to."""
        route, table, pending = self.route(topic), self.table(topic), self.state.pending
        asked = table.questions if table else route.intake if route else ()
        is_begun = pending and (pending.awaits, pending.topic) == (Awaits.OPERATION, topic)
        key = pending.operation if pending and is_begun else route.operation if route and not table else None
        if not (operation := self.book.operations.get(key or "")):
            return asked
        return tuple(dict.fromkeys((*asked, *self.book.table_of(operation).questions, *operation.arguments)))

    def operations(self, topic: str | None) -> list[str]:
        """Its route's own, and those that its condition table decides."""
        route = self.route(topic)
        if not (route and self.book.limits.tool_whitelist):
            return []
        return [
            key
            for key, operation in self.book.operations.items()
            if key == route.operation
            or (route.condition_table and operation.condition_table == route.condition_table)
        ]

    def request_button(self, request: Pending) -> str:
        button = self.book.operations[request.operation].button[self.language]
        return f"{button} (#{request.order_number})" if request.order_number else button

    def is_hidden(self, topic: str) -> bool:
        """All that its route could say needs a fact that this customer may not read today."""
        route = self.route(topic)
        if (
            not route
            or route.handoff_team
            or route.condition_table
            or route.operation
            or set(route.tools) - {Tool.SEARCH_ARTICLES}
        ):
            return False
        unseen = self.book.facts.keys() - self.facts.keys()
        wordings = alternatives(route.wording.get(self.language, ""))
        return set(route.facts) <= unseen and all(unseen.intersection(slots_in(text)) for text in wordings)

    def lead_times(self, topic: str) -> list[str]:
        """The keys of its route's facts that say how long something takes."""
        route = self.route(topic)
        readable = (key for key in (route.facts if route else ()) if key in self.facts)
        return [key for key in readable if self.book.facts[key].kind is FactKind.LEAD_TIME]

    def is_stop_topic(self, topic: str) -> bool:
        return any(stop.is_active and stop.topic == topic for stop in self.book.stop_topics.values())

    def needs_person(self, topic: str) -> bool:
        route = self.route(topic)
        return self.is_stop_topic(topic) or bool(
            route and route.handoff_team and not (route.tools or route.operation)
        )

    def takes_request(self, topic: str) -> bool:
        is_operation = bool(self.operations(topic)) and not self.table(topic)
        return is_operation or (
            Tool.CREATE_TICKET in self.tools(topic) and not self.reports_order_status(topic)
        )

    def asks_for_photo(self, topic: str) -> bool:
        return any(self.book.questions[key].kind is QuestionKind.PHOTO for key in self.questions(topic))

    def reports_order_status(self, topic: str) -> bool:
        return Tool.ORDER_STATUS in self.tools(topic) and not (
            self.questions(topic) or self.operations(topic)
        )

    def shows_products(self, topic: str | None) -> bool:
        """A condition table uses the catalogue only to learn what kind of thing was named."""
        return Tool.FIND_PRODUCT in self.tools(topic) and not self.table(topic)

    def tells_promotions(self, topic: str) -> bool:
        route = self.route(topic)
        return route is not None and any("PROMOTIONS" in slots_in(text) for text in route.wording.values())

    @property
    def answered_ticket(self) -> int | None:
        return _answered_ticket(self.state, self.live)

    @property
    def ticket_topic(self) -> str:
        """That of the ticket just answered, or else of the latest."""
        tickets = self.state.tickets
        return tickets.topic_of(self.answered_ticket or max(tickets.numbers.values(), default=None))

    @property
    def awaits_staff(self) -> bool:
        open_tickets = set(self.state.tickets.numbers.values()).difference(self.live.resolved_tickets)
        return self.live.status is Status.WAITING or bool(open_tickets)


def still_valid(book: Rulebook, state: DialogueState, live: Live) -> DialogueState:
    """Without what has gone stale, and what rules published in mid-dialogue no longer hold."""
    state = state.model_copy(deep=True)
    talk = state.talk
    if talk.last_reply_at and live.now - talk.last_reply_at > FRESH_START:
        state.talk = Talk(replies=talk.replies, last_reply_at=talk.last_reply_at, recent=talk.recent)
        state.subject = Subject()
        state.pressure.misses = state.pressure.protests = state.pressure.distress = 0
        state.goods.quantity = state.goods.unit_price = None
    if answered := _answered_ticket(state, live):
        # Staff spoke last, so a "no, that's wrong" is meant for them.
        state.subject, state.topic = Subject(), state.tickets.topic_of(answered) or state.topic
        if state.pending and state.pending.awaits is Awaits.EMAIL:
            state.pending = None
    state.in_danger &= live.status is Status.WAITING
    state.topic = state.topic if state.topic in book.topics else None
    state.later = tuple(key for key in state.later if key in book.topics)
    state.pending, state.parked = _if_in(book, state.pending), _if_in(book, state.parked)
    state.requests = tuple(each for each in state.requests if _if_in(book, each))
    state.confirmed = tuple(each for each in state.confirmed if _if_in(book, each))
    return state


def _answered_ticket(state: DialogueState, live: Live) -> int | None:
    """The one that staff have resolved since the bot last spoke."""
    resolved, spoke_at = live.resolved_tickets, state.talk.last_reply_at
    number = max(resolved.keys() & state.tickets.numbers.values(), key=resolved.__getitem__, default=None)
    return number if number and spoke_at and resolved[number] > spoke_at else None


def _if_in(book: Rulebook, pending: Pending | None) -> Pending | None:
    if not pending:
        return None
    offered = pending.choices.values() if pending.awaits is Awaits.CHOICE else ()
    topics = {key for key in (pending.topic, *offered) if key and not is_article_id(key)}
    questions = set(filter(None, (pending.question, *pending.answers)))
    questions.update(key for item in pending.items for key in item.answers)
    if pending.operation and pending.operation not in book.operations:
        return None
    return pending if topics <= book.topics.keys() and questions <= book.questions.keys() else None
