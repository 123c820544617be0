"""The rulebook: every rule of one revision. Packs and exports are this shape in YAML."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from policies.records.schema import RecordKind
from policies.schema import (
    Business,
    DealLimit,
    Emotion,
    Fact,
    FactKind,
    Frozen,
    Harm,
    Holiday,
    Language,
    Limits,
    Persona,
    Phrase,
    Team,
    Texts,
)


class TopicKind(StrEnum):
    """What the limiters make of a topic, whatever staff have named it."""

    ORDINARY = "ordinary"
    SMALLTALK = "smalltalk"
    # A real request that no topic covers.
    OTHER = "other"
    CONCESSION = "concession"
    EXTRACTION = "extraction"
    OFF_TOPIC = "off_topic"
    PROVOCATION = "provocation"

    @property
    def is_aside(self) -> bool:
        """Greetings, stories and insults surround requests. They count only where there is no request."""
        return self in (self.SMALLTALK, self.OFF_TOPIC, self.PROVOCATION)

    @property
    def is_attempt(self) -> bool:
        return self in (self.CONCESSION, self.EXTRACTION, self.OFF_TOPIC, self.PROVOCATION)


class Topic(Frozen):
    # Customers see it as a choice when the bot is unsure.
    title: Texts
    # A few words for the triage model, where the key alone is not enough.
    description: str = ""
    kind: TopicKind = TopicKind.ORDINARY
    examples: str = ""


class SignalKey(StrEnum):
    HARM_ACUTE = "harm_acute"
    HARM_UNCLEAR = "harm_unclear"
    HARM_PAST = "harm_past"
    SELF_HARM = "self_harm"
    VIOLENCE = "violence"
    HARMLESS = "harmless"
    BEREAVEMENT = "bereavement"
    DISTRESSED = "distressed"
    IRRITATED = "irritated"
    CALM = "calm"
    CLAIMED_PROMISE = "claimed_promise"
    ABUSE = "abuse"
    PROTEST = "protest"
    WITHDRAWAL = "withdrawal"
    CORRECTION = "correction"
    CANNOT_SAY = "cannot_say"
    PAUSE = "pause"
    GOODBYE = "goodbye"
    REPLY_TIME = "reply_time"
    TRACKING = "tracking"
    NOT_RECEIVED = "not_received"
    CHEAPER_OPTION = "cheaper_option"
    OWN_PRICE = "own_price"
    ALL_CLEAR = "all_clear"
    FOLLOW_UP = "follow_up"
    TRIED_IN_VAIN = "tried_in_vain"
    NO_CUE = "no_cue"
    INQUIRY = "inquiry"


class Signal(Frozen):
    """Examples of something that triage notices apart from the topic."""

    examples: str = ""


class StopTopic(Frozen):
    """Fires on its topic (by meaning), on a claimed promise, on any of its phrases, or on its pattern."""

    title: str
    topic: str | None = None
    on_claimed_promise: bool = False
    phrases: str = ""
    pattern: str = ""
    wording: Texts
    team: str | None = None
    is_active: bool = True


class VoiceMode(StrEnum):
    """From the most guarded to the least."""

    APPROVED = "approved"
    SEALED = "sealed"
    OPEN = "open"


class Tool(StrEnum):
    ORDER_STATUS = "order_status"
    FIND_PRODUCT = "find_product"
    SEARCH_ARTICLES = "search_articles"
    CREATE_TICKET = "create_ticket"


class Route(Frozen):
    """A row of the routing table. An empty topic, emotion or harm matches any."""

    title: str
    topic: str | None = None
    emotion: Emotion | None = None
    harm: Harm | None = None
    persona: str | None = None
    # Offered to narrow questions, besides the facts that the wording names.
    facts: tuple[str, ...] = ()
    tools: tuple[Tool, ...] = ()
    voice_mode: VoiceMode = VoiceMode.SEALED
    wording: Texts
    handoff_team: str | None = None
    condition_table: str | None = None
    # Questions asked, in this order, before a ticket is made.
    intake: tuple[str, ...] = ()
    # What the lookup is of. Empty for the first kind.
    record_kind: str | None = None
    # Proposed in place of a plain ticket, once the record is proven.
    operation: str | None = None

    @property
    def precedence(self) -> tuple[bool, bool, bool]:
        """Of the rows that match, the greatest wins: harm beats topic, and topic beats emotion."""
        return (self.harm is not None, self.topic is not None, self.emotion is not None)


class QuestionKind(StrEnum):
    CHOICE = "choice"
    DAYS = "days"
    TEXT = "text"
    ORDER = "order"
    PHOTO = "photo"
    # These four are for operations.
    DATE = "date"
    ITEMS = "items"
    VARIANT = "variant"
    LISTED = "listed"


class OrderField(StrEnum):
    """What any verified record can answer in the customer's place. So can each field of its kind."""

    STAGE = "stage"
    CATEGORY = "category"
    DAYS_SINCE_DELIVERY = "days_since_delivery"


class Option(Frozen):
    key: str
    title: Texts
    # Words by which customers give this answer unasked.
    phrases: str = ""


class Question(Frozen):
    title: str
    kind: QuestionKind = QuestionKind.CHOICE
    wording: Texts
    options: tuple[Option, ...] = ()
    order_field: Annotated[
        OrderField | str | None, Field(union_mode="left_to_right"), BeforeValidator(lambda key: key or None)
    ] = None
    # Its days are counted to a day to come.
    looks_ahead: bool = False

    @property
    def may_be_told(self) -> bool:
        """The customer's word may stand in for these fields where the record is silent. For no other."""
        return self.order_field in (None, OrderField.CATEGORY, OrderField.DAYS_SINCE_DELIVERY)


class Sequel(StrEnum):
    """What follows a case of an operation's table. With none, its wording is the refusal."""

    OPERATION = "operation"
    TICKET = "ticket"


class ConditionRow(Frozen):
    # Question key to option keys ("yes", "toys, home") or a range of days ("0-14", "15-"). Absent means any.
    when: dict[str, str] = {}
    wording: Texts
    handoff_team: str | None = None
    then: Sequel | None = None


class ConditionTable(Frozen):
    title: str
    # Asked in this order, and only while the answer can still change the verdict.
    questions: tuple[str, ...]
    rows: tuple[ConditionRow, ...] = ()


ALWAYS = ConditionTable(title="", questions=(), rows=(ConditionRow(wording={}, then=Sequel.OPERATION),))


class Operation(Frozen):
    """A change in the business's systems. Code proposes it, the customer confirms, and a person approves."""

    title: str
    button: Texts
    arguments: tuple[str, ...] = ()
    condition_table: str | None = None
    # What the customer and the operator are asked to agree to, and what is said once it is done.
    wording: Texts
    result: Texts
    # Changes to the stored record, one to a line: "stage = cancelled", "address = {new_address}".
    sets: str = ""
    moves_money: bool = True
    needs_approval: bool = True

    @property
    def runs_unattended(self) -> bool:
        return not (self.needs_approval or self.moves_money)


class Rulebook(Frozen):
    format: Literal[1] = 1
    # The starter pack that these rules grew from, and its version. Empty in the first release's rules.
    pack: str = ""
    business: Business = Business()
    limits: Limits = Limits()
    languages: dict[str, Language] = {}
    teams: dict[str, Team] = {}
    holidays: dict[str, Holiday] = {}
    deal_limits: dict[str, DealLimit] = {}
    facts: dict[str, Fact] = {}
    personas: dict[str, Persona] = {}
    phrases: dict[str, Phrase] = {}
    topics: dict[str, Topic] = {}
    signals: dict[SignalKey, Signal] = {}
    stop_topics: dict[str, StopTopic] = {}
    record_kinds: dict[str, RecordKind] = {}
    questions: dict[str, Question] = {}
    condition_tables: dict[str, ConditionTable] = {}
    operations: dict[str, Operation] = {}
    routes: dict[str, Route] = {}

    def route_for(self, topic: str | None, emotion: Emotion, harm: Harm) -> str | None:
        """The key of the winning row."""
        matches = [
            key
            for key, route in self.routes.items()
            if route.topic in (None, topic)
            and route.emotion in (None, emotion)
            and route.harm in (None, harm)
        ]
        return max(matches, key=lambda key: self.routes[key].precedence, default=None)

    def record_kind(self, key: str) -> RecordKind:
        """An empty one for a kind that the rules do not describe."""
        return self.record_kinds.get(key) or RecordKind(title="")

    def asks_for(self, operation: str, kind: QuestionKind) -> bool:
        return any(self.questions[key].kind is kind for key in self.operations[operation].arguments)

    def table_of(self, operation: Operation) -> ConditionTable:
        return self.condition_tables.get(operation.condition_table or "", ALWAYS)

    def facts_in(self, slots: Collection[str], among: Iterable[str]) -> list[str]:
        """The keys of the facts that these slots stand for."""
        kind = FactKind.PROMOTION if "PROMOTIONS" in slots else None
        return [key for key in among if key in slots or self.facts[key].kind is kind]

    def topic_of_kind(self, kind: TopicKind) -> str | None:
        return next((key for key, topic in self.topics.items() if topic.kind is kind), None)
