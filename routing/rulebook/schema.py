"""The rulebook: every rule of one revision. Packs and exports are this shape in YAML."""

from enum import StrEnum
from typing import Literal

from policies.schema import (
    Business,
    DealLimit,
    Emotion,
    Fact,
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


class OrderField(StrEnum):
    """What a verified order can answer in the customer's place."""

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
    order_field: OrderField | None = None


class ConditionRow(Frozen):
    # Question key to option keys ("yes", "toys, home") or a range of days ("0-14", "15-"). Absent means any.
    when: dict[str, str] = {}
    wording: Texts
    handoff_team: str | None = None


class ConditionTable(Frozen):
    title: str
    # Asked in this order, and only while the answer can still change the verdict.
    questions: tuple[str, ...]
    rows: tuple[ConditionRow, ...] = ()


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
    questions: dict[str, Question] = {}
    condition_tables: dict[str, ConditionTable] = {}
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

    def topic_of_kind(self, kind: TopicKind) -> str | None:
        return next((key for key, topic in self.topics.items() if topic.kind is kind), None)
