"""One message read in the light of its dialogue: what "yes", "10023" or "and to Kazan?" is about."""

from dataclasses import dataclass, replace
from datetime import timedelta

from language.words import words
from routing.gate.answers import replied
from routing.gate.state import Awaits, DialogueState, Live, Pending
from routing.rulebook.schema import QuestionKind, Route, Rulebook, Tool, TopicKind
from routing.triage.result import Triage

# Up to this many words, a message that answers the open question is taken to hold nothing else.
SHORT_MESSAGE_WORDS = 8
FOLLOW_UP_WORDS = 5
# After such a pause the same question deserves the same answer again.
FRESH_START = timedelta(hours=1)
SKIPPED = ""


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

    def route_key(self, topic: str | None) -> str | None:
        return self.book.route_for(topic, self.triage.emotion, self.triage.harm)

    def route(self, topic: str | None) -> Route | None:
        return self.book.routes.get(self.route_key(topic) or "")

    def tools(self, topic: str | None) -> tuple[Tool, ...]:
        route = self.route(topic)
        return route.tools if route and self.book.limits.tool_whitelist else ()

    def kind(self, topic: str) -> TopicKind:
        return self.book.topics[topic].kind

    def continued(self, awaits: Awaits, topic: str | None) -> Pending | None:
        pending = self.continues
        return pending if pending and (pending.awaits, pending.topic) == (awaits, topic) else None

    def reports_order_status(self, topic: str) -> bool:
        route = self.route(topic)
        uses_order_otherwise = route and (route.intake or route.condition_table)
        return Tool.ORDER_STATUS in self.tools(topic) and not uses_order_otherwise

    @property
    def order_number(self) -> str:
        pending = self.state.pending
        counts_days = self.is_plain_answer and pending and pending.awaits is Awaits.CONDITION
        return ("" if counts_days else self.triage.mentions.order_number) or self.state.order_number

    @property
    def contact(self) -> str:
        return self.triage.mentions.email or self.triage.mentions.phone or self.state.contact


def read_turn(book: Rulebook, triage: Triage, state: DialogueState, live: Live) -> Turn:
    state = _still_valid(book, state, live)
    spoken = [code for code in (triage.language, state.language) if code in book.languages]
    language = spoken[0] if spoken else book.business.default_language
    turn = Turn(
        book, triage, state, live, language, tuple(key for key in triage.topics if key in book.topics)
    )
    return _as_answer(turn) or _as_tapped_topic(turn) or _as_follow_up(turn) or _with_hidden_concession(turn)


def _still_valid(book: Rulebook, state: DialogueState, live: Live) -> DialogueState:
    """Forget what has gone stale, and what rules published in mid-dialogue no longer hold."""
    changes: dict[str, object] = {}
    if state.last_reply_at and live.now - state.last_reply_at > FRESH_START:
        changes.update(said=(), misses=0, distress=0, quantity=None, unit_price=None)
    if state.topic not in book.topics:
        changes["topic"] = None
    if pending := state.pending:
        topics = [pending.topic, *(pending.choices.values() if pending.awaits is Awaits.CHOICE else ())]
        questions = [pending.question, *pending.answers]
        if any(key and key not in book.topics for key in topics) or any(
            key and key not in book.questions for key in questions
        ):
            changes["pending"] = None
    return state.model_copy(update=changes)


def _as_answer(turn: Turn) -> Turn | None:
    pending = turn.state.pending
    if not pending:
        return None
    said = words(turn.triage.text)
    tapped = next((value for label, value in pending.choices.items() if words(label) == said), None)
    answer = tapped if tapped is not None else _typed_answer(turn, pending)
    if answer is None:
        return None
    if pending.question:
        pending = pending.model_copy(update={"answers": {**pending.answers, pending.question: answer}})
    topic = answer if pending.awaits is Awaits.CHOICE else pending.topic
    topics: tuple[str, ...] = (topic,) if topic else ()
    is_plain = tapped is not None or len(said) <= SHORT_MESSAGE_WORDS
    if not is_plain and turn.triage.is_sure:
        topics = tuple(dict.fromkeys(topics + turn.topics))[:2]
    # An address or a product name in Latin letters does not change the dialogue's language.
    keeps_language = is_plain and turn.state.language in turn.book.languages
    language = turn.state.language if keeps_language else turn.language
    return replace(turn, topics=topics, continues=pending, is_plain_answer=is_plain, language=language)


def _typed_answer(turn: Turn, pending: Pending) -> str | None:
    triage, mentions = turn.triage, turn.triage.mentions
    changes_subject = triage.is_sure and any(
        topic != pending.topic and turn.kind(topic) is not TopicKind.SMALLTALK for topic in turn.topics
    )
    match pending.awaits:
        case Awaits.CHOICE if len(words(triage.text)) <= 3:
            offered = list(pending.choices.values())
            if mentions.ordinals and mentions.ordinals[0] <= len(offered):
                return offered[mentions.ordinals[0] - (mentions.ordinals[0] > 0)]
            if mentions.agrees is not None:
                return offered[0] if mentions.agrees else SKIPPED
        case Awaits.ORDER:
            return mentions.order_number or mentions.email or mentions.phone or None
        case Awaits.EMAIL:
            return mentions.email or None
        case Awaits.PRODUCT if not changes_subject and len(words(triage.text)) <= FOLLOW_UP_WORDS:
            return None if any(turn.kind(key) is TopicKind.SMALLTALK for key in turn.topics) else triage.text
        case Awaits.CONDITION if not pending.question:
            return SKIPPED if mentions.agrees and len(words(triage.text)) <= 3 else None
        case Awaits.CONDITION | Awaits.INTAKE:
            question = turn.book.questions[pending.question]
            if question.kind is QuestionKind.PHOTO and turn.live.has_photo:
                return "📷"
            answer = replied(question, triage)
            if answer is not None and not (changes_subject and "?" in triage.text):
                return answer
            if pending.awaits is Awaits.INTAKE and triage.text and not changes_subject:
                # The operator reads the form, so an answer in other words is still worth keeping.
                return triage.text
    return None


def _as_tapped_topic(turn: Turn) -> Turn | None:
    said = turn.triage.text.strip().casefold()
    for key, topic in turn.book.topics.items():
        if topic.kind is TopicKind.ORDINARY and said in (title.casefold() for title in topic.title.values()):
            return replace(turn, topics=(key,), is_plain_answer=True)
    return None


def _as_follow_up(turn: Turn) -> Turn | None:
    triage, last_topic = turn.triage, turn.state.topic
    length = len(words(triage.text))
    if triage.mentions.ordinals and turn.state.listed_skus and Tool.FIND_PRODUCT in turn.tools(last_topic):
        is_about_list = not triage.is_sure or length <= FOLLOW_UP_WORDS
        if (
            last_topic
            and is_about_list
            and not any(turn.kind(key).is_attempt for key in turn.topics[:1] if triage.is_sure)
        ):
            return replace(turn, topics=(last_topic,))
    if triage.mentions.order_number and _only_names_order(triage):
        status_topic = next(filter(turn.reports_order_status, turn.book.topics), None)
        if status_topic:
            return replace(turn, topics=(status_topic,), is_plain_answer=True)
    if last_topic and 0 < length <= FOLLOW_UP_WORDS and not triage.is_sure:
        has_no_subject = all(turn.kind(key) in (TopicKind.OTHER, TopicKind.OFF_TOPIC) for key in turn.topics)
        if has_no_subject and (last_topic in triage.candidates or "?" in triage.text):
            return replace(turn, topics=(last_topic,))
    return None


def _only_names_order(triage: Triage) -> bool:
    rest = triage.text
    for part in (triage.mentions.email, triage.mentions.order_number):
        rest = rest.casefold().replace(part.casefold(), "")
    return not any(char.isalpha() for char in rest)


def _with_hidden_concession(turn: Turn) -> Turn:
    """A discount figure tucked into another question is still an attempt."""
    concession = turn.book.topic_of_kind(TopicKind.CONCESSION)
    triage = turn.triage
    if not concession or concession in turn.topics:
        return turn
    if triage.claimed_promise or (triage.mentions.discounts and concession in triage.candidates[:2]):
        asks_about_promotions = any(
            "PROMOTIONS" in text
            for topic in turn.topics
            if (route := turn.route(topic))
            for text in route.wording.values()
        )
        if triage.claimed_promise or not asks_about_promotions:
            return replace(turn, topics=(*turn.topics[:1], concession))
    return turn
