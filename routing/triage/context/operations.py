"""A message that begins an operation, answers its form, or says yes or no to its proposal."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from language import cues
from language.days_ahead import days_ahead
from language.inflection import stem
from language.lexicon import WORDS
from language.words import fold, stems, words
from policies.catalogue.variants import described
from routing.rulebook.schema import QuestionKind, SignalKey
from routing.state import Awaits, Pending
from routing.triage.context.form_values import form_value
from routing.triage.context.utterance import Utterance
from routing.triage.reading import Act
from routing.triage.taps import plainly

LONGEST_TEXT = 500
# What each of a proposal's buttons stands for.
TAPS = {"yes": Act.CONFIRMS, "no": Act.WITHDRAWS, "add": Act.ADDS}


def as_operation(message: Utterance) -> Utterance | None:
    pending = message.state.pending
    if message.waiting is not None:
        return message
    if pending and pending.awaits is Awaits.OPERATION:
        return _as_tap(message, pending) or _as_typed(message, pending)
    return _as_next_request(message) or _as_start(message, pending if pending and pending.operation else None)


def with_requests(message: Utterance, requests: Sequence[Pending], *acts: Act) -> Utterance:
    """The first is taken up, and the others wait. The words that asked for them mean nothing more."""
    first, *others = requests
    read = _going_on(message.retriaged(cues=()), first, *acts, is_plain=message.is_plain_answer)
    # A record that nobody could pick from those shown may be one that the customer has yet to prove.
    is_unproven = not first.order_number and not message.live.customer.sub
    return replace(
        read,
        waiting=tuple(each.put_aside(each.order_number) for each in others),
        records=None if is_unproven else tuple(filter(None, [first.order_number])),
    )


def _as_next_request(message: Utterance) -> Utterance | None:
    """By its button, or by a yes or a no to the offer to go on to it."""
    requests, pending, text = message.state.requests, message.state.pending, message.triage.text
    if not requests or (pending and pending.needs_answer):
        return None
    if message.taps("operation_no") or _is_bare_no(message):
        return with_requests(replace(plainly(message), is_plain_answer=True), requests, Act.WITHDRAWS)
    if message.shows(SignalKey.WITHDRAWAL):
        return with_requests(message, requests, Act.WITHDRAWS)
    is_tap = words(text) == words(message.request_button(requests[0]))
    if is_tap or (not message.only_acknowledges and _says_go(message, requests[0].operation)):
        return with_requests(replace(plainly(message), is_plain_answer=True), requests)
    return None


def _as_start(message: Utterance, verdict: Pending | None) -> Utterance | None:
    """By its button, or by a yes to the verdict that offered it."""
    said, operations = words(message.triage.typed), message.book.operations
    meant = [key for key, each in operations.items() if said in map(words, each.button.values())]
    if verdict and not (meant or message.only_acknowledges):
        meant = [key for key in message.operations(verdict.topic) if _says_go(message, key, by_name=True)]
    topics = [verdict.topic if verdict else None, *message.book.topics]
    leading = (
        (topic, key) for key in meant for topic in topics if topic and key in message.operations(topic)
    )
    if not (chosen := next(leading, None)):
        return None
    begun = Pending(
        awaits=Awaits.OPERATION,
        topic=chosen[0],
        operation=chosen[1],
        items=verdict.items if verdict else (),
        request=verdict.request if verdict else message.triage.text,
    )
    return _going_on(plainly(message), begun, is_plain=True)


def _as_tap(message: Utterance, pending: Pending) -> Utterance | None:
    said = words(message.triage.typed)
    tapped = next((value for label, value in pending.choices.items() if words(label) == said), None)
    if tapped is None:
        return None
    if pending.is_proposed:
        return _going_on(plainly(message), pending, TAPS[tapped], is_plain=True)
    return _answering(plainly(message), pending, tapped, is_plain=True)


def _as_typed(message: Utterance, pending: Pending) -> Utterance | None:
    triage, text = message.triage, message.triage.text
    if pending.is_proposed and _says_go(message, pending.operation):
        return _going_on(message.retriaged(cues=()), pending, Act.CONFIRMS, is_plain=True)
    is_bare_no = _is_bare_no(message)
    if message.shows(SignalKey.WITHDRAWAL) or (pending.is_proposed and is_bare_no):
        return _going_on(message, pending, Act.WITHDRAWS, is_plain=is_bare_no)
    is_question = cues.is_question(text)
    route = message.route(pending.topic)
    if is_question and route and set(triage.asked_of_last) & set(route.facts) and not message.is_guarded:
        return _going_on(message.asking_of_last(), pending)
    others = [key for key in message.topics if key != pending.topic]
    is_new_request = (
        triage.is_sure and any(map(message.takes_request, others)) and not cues.only_gives_details(text)
    )
    answer = _answer(message, pending) if pending.question else None
    is_own_words = answer is None or message.book.questions[pending.question].kind is QuestionKind.TEXT
    if message.is_guarded or (is_own_words and (message.interrupts(pending) or is_new_request)):
        return None
    if answer is None and (message.protests or (is_question and pending.topic not in message.topics)):
        return None
    if pending.is_proposed and _objects(message, pending):
        return _going_on(message, pending, Act.CORRECTS)
    # A model, where there is one, has a look at any answer that was typed in words.
    is_detail = bool(answer or triage.mentions.order_number or triage.mentions.contacts)
    is_plain = is_detail and message.is_short and cues.only_gives_details(text)
    return _answering(message, pending, answer, is_plain=is_plain)


def _is_bare_no(message: Utterance) -> bool:
    mentions = message.triage.mentions
    return (
        mentions.agrees is False
        and cues.only_gives_details(message.triage.text)
        and not mentions.order_number
    )


def _objects(message: Utterance, pending: Pending) -> bool:
    """Where the proposal holds their own words, whatever else they type is most likely about those."""
    agrees, questions = message.triage.mentions.agrees, message.book.questions
    has_own_words = any(questions[key].kind is QuestionKind.TEXT for key in pending.answers)
    is_remark = agrees is None and not (message.only_acknowledges or cues.is_question(message.triage.text))
    return agrees is False or message.shows(SignalKey.CORRECTION) or (has_own_words and is_remark)


def _says_go(message: Utterance, operation: str, *, by_name: bool = False) -> bool:
    """A yes, with nothing beside it that could qualify it. `by_name` lets its button's words do alone.

    They never confirm: "cancel" or "change the address" may as well be said against a proposal.
    """
    text, agrees = message.triage.text, message.triage.mentions.agrees
    yes = set(stems(" ".join(message.book.phrases["operation_yes"].wording.values())))
    button = set(stems(" ".join(message.book.operations[operation].button.values())))
    other_words = words(WORDS.yes.regex.sub(" ", fold(text)))
    said = [word for word in other_words if word.upper() != message.state.order.number]
    rest = [word for word in said if stem(word) not in yes | button]
    telling = {stem(word) for word in said if not cues.only_states_a_wish(word)}
    is_yes = agrees or (agrees is None and telling & (button if by_name else yes))
    is_qualified = "?" in text or any(word[0].isdecimal() or word in ("no", "нет") for word in rest)
    is_plain = cues.only_states_a_wish(" ".join(rest)) and not message.triage.mentions.contacts
    return bool(is_yes and is_plain and not is_qualified and (agrees or not message.shows(SignalKey.PAUSE)))


def _answer(message: Utterance, pending: Pending) -> str | None:
    text, ordinals, offered = (
        message.triage.text,
        message.triage.mentions.ordinals,
        list(pending.choices.values()),
    )
    by_place = [
        offered[place - (place > 0)] for place in ordinals if abs(place) <= len(offered) and message.is_short
    ]
    match message.book.questions[pending.question].kind:
        case QuestionKind.TEXT:
            is_none = (
                message.only_acknowledges
                or message.shows(SignalKey.CANNOT_SAY)
                or text.rstrip().endswith("?")
            )
            return (
                None
                if is_none or len(text) > LONGEST_TEXT
                else " ".join(message.triage.typed.split()) or None
            )
        case QuestionKind.DATE:
            ahead = days_ahead(text, message.today, was_asked=False)
            return None if ahead is None else str(message.today + timedelta(ahead))
        case QuestionKind.ITEMS:
            # Those that are named are found on the record itself.
            return ",".join(by_place) or None
        case QuestionKind.VARIANT | QuestionKind.LISTED:
            fitting = [offered[place] for place in described(text, list(pending.choices))] or by_place
            return fitting[0] if len(fitting) == 1 else None
    return form_value(message, pending)


def _answering(message: Utterance, pending: Pending, answer: str | None, *, is_plain: bool) -> Utterance:
    if pending.question and answer is not None:
        pending = pending.model_copy(update={"answers": pending.answers | {pending.question: answer}})
        # A figure or a contact in an answer, such as a postcode, is part of that answer.
        cleared = message.triage.mentions.model_copy(update={"order_number": "", "contacts": ()})
        message = message.retriaged(mentions=cleared, asked=())
    return _going_on(message, pending, is_plain=is_plain)


def _going_on(message: Utterance, pending: Pending, *acts: Act, is_plain: bool = False) -> Utterance:
    """A form keeps its language: an address in Latin letters does not change it."""
    language = (
        message.state.language if message.state.language in message.book.languages else message.language
    )
    return message.retriaged(
        cues=tuple(cue for cue in message.triage.cues if cue is not SignalKey.PROTEST)
    ).about(
        pending.topic or "",
        continues=pending,
        acts=frozenset(acts),
        is_plain_answer=is_plain,
        language=language,
    )
