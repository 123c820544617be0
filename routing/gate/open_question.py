"""Whether a message answers the question that the bot's last reply left open."""

from dataclasses import replace

from language import cues
from language.words import words
from policies.schema import Emotion
from routing.gate.answers import named_answers
from routing.gate.context import SHORT_MESSAGE_WORDS, Turn
from routing.gate.form_answers import form_answer, only_names_option, only_names_order
from routing.rulebook.schema import OrderField, TopicKind
from routing.state import SKIPPED, Awaits, Pending

YES_OR_NO_WORDS = 3
BARE_NAME_WORDS = 3
PRODUCT_NAME_WORDS = 5


def as_answer(turn: Turn) -> Turn | None:
    pending, triage = turn.state.pending, turn.triage
    if not pending:
        return None
    said = words(triage.text)
    tapped = next((value for label, value in pending.choices.items() if words(label) == said), None)
    answer = tapped if tapped is not None else _typed_answer(turn, pending)
    if answer is None and not _stays_on_subject(turn, pending):
        return None
    if pending.question and answer is not None:
        pending = pending.model_copy(update={"answers": {**pending.answers, pending.question: answer}})
    topic = answer if pending.awaits is Awaits.CHOICE else pending.topic
    topics: tuple[str, ...] = (topic,) if topic else ()
    guarded = () if tapped is not None or only_names_option(turn, pending) else _guarded_topics(turn)
    is_plain = tapped is not None or (len(said) <= SHORT_MESSAGE_WORDS and not guarded)
    if guarded and turn.is_likely:
        topics = tuple(dict.fromkeys(topics + guarded))[:2]
    elif tapped is None and _asks_besides(turn, pending):
        is_own = topic in turn.topics or (triage.asked_of_last and not (triage.asked and turn.is_likely))
        triage = turn.asking_of_last().triage if is_own else triage
        topics = topics if is_own else tuple(dict.fromkeys(topics + turn.topics))[:2]
    if len(said) <= YES_OR_NO_WORDS and triage.emotion in (Emotion.BEREAVEMENT, Emotion.IRRITATED):
        # Out of its context, a bare answer can look like anything.
        triage = triage.model_copy(update={"emotion": Emotion.NEUTRAL})
    # An address or a product name in Latin letters does not change the dialogue's language.
    keeps_language = len(said) <= SHORT_MESSAGE_WORDS and turn.state.language in turn.book.languages
    language = turn.state.language if keeps_language else turn.language
    return replace(
        turn, triage=triage, topics=topics, continues=pending, is_plain_answer=is_plain, language=language
    )


def _asks_besides(turn: Turn, pending: Pending) -> bool:
    """As in "10023, and when do I get the money?"."""
    triage = turn.triage
    if pending.awaits in (Awaits.CHOICE, Awaits.PRODUCT) or not cues.is_question(triage.text):
        return False
    return bool(triage.asked or triage.asked_of_last or (triage.is_sure and not turn.is_short))


def _guarded_topics(turn: Turn) -> tuple[str, ...]:
    """What the limiters must see, even beside an answer. A bare answer can look like anything."""
    if cues.only_gives_details(turn.triage.text):
        return ()
    limited = (TopicKind.CONCESSION, TopicKind.EXTRACTION)
    return tuple(key for key in turn.topics if turn.needs_person(key) or turn.kind(key) in limited)


def _typed_answer(turn: Turn, pending: Pending) -> str | None:
    text, mentions = turn.triage.text, turn.triage.mentions
    length = len(words(text))
    match pending.awaits:
        case Awaits.CHOICE if length <= YES_OR_NO_WORDS:
            offered = list(pending.choices.values())
            if mentions.ordinals and mentions.ordinals[0] <= len(offered):
                return offered[mentions.ordinals[0] - (mentions.ordinals[0] > 0)]
            if mentions.agrees is not None:
                return offered[0] if mentions.agrees else SKIPPED
        case Awaits.ORDER:
            return mentions.order_number or mentions.email or mentions.phone or None
        case Awaits.EMAIL:
            return mentions.email or None
        case Awaits.PRODUCT if length <= PRODUCT_NAME_WORDS and not turn.leaves(pending):
            is_smalltalk = any(turn.kind(key) is TopicKind.SMALLTALK for key in turn.topics)
            asks_a_fact = turn.triage.asked and not (turn.close_product_topic or cues.is_bare_question(text))
            return None if is_smalltalk or asks_a_fact else text
        case Awaits.CONDITION | Awaits.INTAKE if pending.question:
            return form_answer(turn, pending)
    return None


def _stays_on_subject(turn: Turn, pending: Pending) -> bool:
    """No answer to the question itself, and yet about the same case."""
    text, mentions = turn.triage.text, turn.triage.mentions
    if pending.awaits is Awaits.INTAKE:
        return cues.only_acknowledges(text) or cues.withdraws(text) or only_names_order(turn, pending)
    if turn.interrupts(pending):
        return False
    if pending.awaits is Awaits.ORDER:
        return cues.doubts(text) or cues.lacks(text)
    if pending.awaits is not Awaits.CONDITION:
        return False
    says_yes_or_no = mentions.agrees is not None and not turn.leaves(pending)
    if pending.question and (says_yes_or_no or cues.doubts(text) or cues.only_acknowledges(text)):
        return True
    is_elsewhere = turn.triage.is_sure and turn.leaves(pending)
    if pending.question and not (is_elsewhere or cues.is_question(text) or _guarded_topics(turn)):
        # Most likely an answer in words that no option has.
        return True
    accepts_offer = (
        mentions.agrees and len(words(text)) <= YES_OR_NO_WORDS and not cues.only_acknowledges(text)
    )
    if pending.choices and not pending.question and accepts_offer:
        return True
    return only_names_order(turn, pending) or _adds_to_case(turn, pending)


def _adds_to_case(turn: Turn, pending: Pending) -> bool:
    """Naming a thing is not enough when the message seems to be about something else."""
    route, table = turn.route(pending.topic), turn.table(pending.topic)
    named = named_answers(turn, table.questions) if table else {}
    if turn.leaves(pending) and pending.topic not in turn.topics:
        if named and cues.says_what_it_is(turn.triage.text):
            return not any(map(turn.takes_request, turn.topics))
        if turn.triage.is_sure and pending.has_verdict:
            return False
        if named and len(words(turn.triage.text)) <= BARE_NAME_WORDS and not pending.has_verdict:
            return not cues.is_question(turn.triage.text)
        return any(turn.book.questions[key].order_field is not OrderField.CATEGORY for key in named)
    # "How do I send the kettle back?" has a fact of its own.
    asks_narrow_fact = (
        route and set(turn.triage.asked) & set(route.facts) and cues.is_question(turn.triage.text)
    )
    return bool(named) and not asks_narrow_fact
