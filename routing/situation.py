"""Where a dialogue stands, and what the routing table allows there. Triage and the Gate share it."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from policies.schema import Emotion, Harm, Texts, is_article_id
from routing.rulebook.hours import local_time
from routing.rulebook.schema import ConditionTable, QuestionKind, Route, Rulebook, Tool, TopicKind
from routing.rulebook.slots import alternatives, slots_in
from routing.state import Awaits, DialogueState, Live, Pending, Status, Subject, Talk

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

    def kind(self, topic: str) -> TopicKind:
        return self.book.topics[topic].kind

    def table(self, topic: str | None) -> ConditionTable | None:
        route = self.route(topic)
        return self.book.condition_tables.get(route.condition_table or "") if route else None

    def questions(self, topic: str | None) -> tuple[str, ...]:
        """Those of its condition table or its intake."""
        route, table = self.route(topic), self.table(topic)
        return table.questions if table else route.intake if route else ()

    def is_hidden(self, topic: str) -> bool:
        """All that its route could say needs a fact that this customer may not read today."""
        route = self.route(topic)
        if (
            not route
            or route.handoff_team
            or route.condition_table
            or set(route.tools) - {Tool.SEARCH_ARTICLES}
        ):
            return False
        unseen = self.book.facts.keys() - self.facts.keys()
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
        return any(self.book.questions[key].kind is QuestionKind.PHOTO for key in self.questions(topic))

    def reports_order_status(self, topic: str) -> bool:
        return Tool.ORDER_STATUS in self.tools(topic) and not self.questions(topic)

    def shows_products(self, topic: str | None) -> bool:
        """A condition table uses the catalogue only to learn what kind of thing was named."""
        return Tool.FIND_PRODUCT in self.tools(topic) and not self.table(topic)

    def tells_promotions(self, topic: str) -> bool:
        route = self.route(topic)
        return route is not None and any("PROMOTIONS" in slots_in(text) for text in route.wording.values())

    @property
    def ticket_topic(self) -> str:
        """That of the latest ticket."""
        numbers = self.state.tickets.numbers
        return max(numbers, key=numbers.__getitem__, default="").partition(":")[0]


def still_valid(book: Rulebook, state: DialogueState, live: Live) -> DialogueState:
    """Without what has gone stale, and what rules published in mid-dialogue no longer hold."""
    state = state.model_copy(deep=True)
    talk = state.talk
    if talk.last_reply_at and live.now - talk.last_reply_at > FRESH_START:
        state.talk = Talk(replies=talk.replies, last_reply_at=talk.last_reply_at, recent=talk.recent)
        state.subject = Subject()
        state.pressure.misses = state.pressure.protests = state.pressure.distress = 0
        state.goods.quantity = state.goods.unit_price = None
    state.in_danger &= live.status is Status.WAITING
    state.topic = state.topic if state.topic in book.topics else None
    state.pending, state.parked = _if_in(book, state.pending), _if_in(book, state.parked)
    return state


def _if_in(book: Rulebook, pending: Pending | None) -> Pending | None:
    if not pending:
        return None
    offered = pending.choices.values() if pending.awaits is Awaits.CHOICE else ()
    topics = {key for key in (pending.topic, *offered) if key and not is_article_id(key)}
    questions = set(filter(None, (pending.question, *pending.answers)))
    return pending if topics <= book.topics.keys() and questions <= book.questions.keys() else None
