"""Whether a message answers the question that the bot's last reply left open."""

from language import cues
from language.words import words
from policies.schema import Emotion
from routing.rulebook.schema import OrderField, SignalKey, TopicKind
from routing.state import Awaits, Pending
from routing.triage.context.form_values import form_value, only_names_option, only_names_order
from routing.triage.context.utterance import SHORT_MESSAGE_WORDS, Utterance
from routing.triage.context.values import told_values

YES_OR_NO_WORDS = 3
BARE_NAME_WORDS = 3
PRODUCT_NAME_WORDS = 5


def as_answer(message: Utterance) -> Utterance | None:
    pending, triage = message.state.pending, message.triage
    if not pending or pending.awaits in (Awaits.CHOICE, Awaits.OPERATION):
        return None
    said = words(triage.text)
    tapped = next((value for label, value in pending.choices.items() if words(label) == said), None)
    answer = tapped if tapped is not None else _typed_answer(message, pending)
    if answer is None and not _stays_on_subject(message, pending):
        return None
    if pending.question and answer is not None:
        pending = pending.model_copy(update={"answers": {**pending.answers, pending.question: answer}})
    topic = pending.topic
    topics: tuple[str, ...] = (topic,) if topic else ()
    guarded = () if tapped is not None or only_names_option(message, pending) else _guarded_topics(message)
    is_plain = tapped is not None or (len(said) <= SHORT_MESSAGE_WORDS and not guarded)
    if guarded and message.is_likely:
        topics = tuple(dict.fromkeys(topics + guarded))[:2]
    elif tapped is None and _asks_besides(message, pending):
        is_own = topic in message.topics or (
            triage.asked_of_last and not (triage.asked and message.is_likely)
        )
        triage = message.asking_of_last().triage if is_own else triage
        topics = topics if is_own else tuple(dict.fromkeys(topics + message.topics))[:2]
    if tapped is not None:
        triage = triage.model_copy(update={"cues": ()})
    if len(said) <= YES_OR_NO_WORDS and triage.emotion in (Emotion.BEREAVEMENT, Emotion.IRRITATED):
        # Out of its context, a bare answer can look like anything.
        triage = triage.model_copy(update={"emotion": Emotion.NEUTRAL})
    # An address or a product name in Latin letters does not change the dialogue's language.
    keeps_language = len(said) <= SHORT_MESSAGE_WORDS and message.state.language in message.book.languages
    language = message.state.language if keeps_language else message.language
    # Words that no option has may still be an answer, which a model can read.
    is_plain = is_plain and (answer is not None or not pending.question or message.only_acknowledges)
    return message.about(
        *topics,
        triage=triage,
        emotion=triage.emotion,
        continues=pending,
        is_plain_answer=is_plain,
        language=language,
    )


def _asks_besides(message: Utterance, pending: Pending) -> bool:
    """As in "10023, and when do I get the money?"."""
    triage = message.triage
    if pending.awaits is Awaits.PRODUCT or not cues.is_question(triage.text):
        return False
    return bool(triage.asked or triage.asked_of_last or (triage.is_sure and not message.is_short))


def _guarded_topics(message: Utterance) -> tuple[str, ...]:
    """What the limiters must see, even beside an answer. A bare answer can look like anything."""
    if cues.only_gives_details(message.triage.text):
        return ()
    limited = (TopicKind.CONCESSION, TopicKind.EXTRACTION)
    return tuple(key for key in message.topics if message.needs_person(key) or message.kind(key) in limited)


def _typed_answer(message: Utterance, pending: Pending) -> str | None:
    text, mentions = message.triage.text, message.triage.mentions
    length = len(words(text))
    match pending.awaits:
        case Awaits.ORDER:
            return mentions.order_number or mentions.email or mentions.phone or None
        case Awaits.EMAIL:
            return mentions.email or None
        case Awaits.PRODUCT if length <= PRODUCT_NAME_WORDS and not message.leaves(pending):
            is_smalltalk = any(message.kind(key) is TopicKind.SMALLTALK for key in message.topics)
            asks_a_fact = message.triage.asked and not (
                message.close_product_topic or cues.is_bare_question(text)
            )
            return None if is_smalltalk or asks_a_fact else text
        case Awaits.CONDITION | Awaits.INTAKE if pending.question:
            return form_value(message, pending)
    return None


def _stays_on_subject(message: Utterance, pending: Pending) -> bool:
    """No answer to the question itself, and yet about the same case."""
    text, mentions = message.triage.text, message.triage.mentions
    if pending.awaits is Awaits.INTAKE:
        return (
            message.only_acknowledges
            or message.shows(SignalKey.WITHDRAWAL)
            or only_names_order(message, pending)
        )
    if message.interrupts(pending):
        return False
    if pending.awaits is Awaits.ORDER:
        # "It was a kettle" tells of the order, and asks for no article on kettles.
        is_remark = message.passages and message.is_short and not cues.is_question(text)
        return bool(is_remark or message.shows(SignalKey.CANNOT_SAY))
    if pending.awaits is not Awaits.CONDITION:
        return False
    says_yes_or_no = mentions.agrees is not None and not message.leaves(pending)
    if pending.question and (
        says_yes_or_no or message.shows(SignalKey.CANNOT_SAY) or message.only_acknowledges
    ):
        return True
    is_elsewhere = message.triage.is_sure and message.leaves(pending)
    if pending.question and not (is_elsewhere or cues.is_question(text) or _guarded_topics(message)):
        # Most likely an answer in words that no option has.
        return True
    accepts_offer = mentions.agrees and len(words(text)) <= YES_OR_NO_WORDS and not message.only_acknowledges
    if pending.choices and not pending.question and accepts_offer:
        return True
    return only_names_order(message, pending) or _adds_to_case(message, pending)


def _adds_to_case(message: Utterance, pending: Pending) -> bool:
    """Naming a thing is not enough when the message seems to be about something else."""
    route, table = message.route(pending.topic), message.table(pending.topic)
    named = told_values(message, table.questions) if table else {}
    if message.leaves(pending) and pending.topic not in message.topics:
        if named and cues.says_what_it_is(message.triage.text):
            return not any(map(message.takes_request, message.topics))
        if message.triage.is_sure and pending.has_verdict:
            return False
        if named and len(words(message.triage.text)) <= BARE_NAME_WORDS and not pending.has_verdict:
            return not cues.is_question(message.triage.text)
        return any(message.book.questions[key].order_field is not OrderField.CATEGORY for key in named)
    # "How do I send the kettle back?" has a fact of its own.
    asks_narrow_fact = (
        route and set(message.triage.asked) & set(route.facts) and cues.is_question(message.triage.text)
    )
    return bool(named) and not asks_narrow_fact
