"""The model reader. It returns ids and values, and code drops any that it did not offer."""

import re
from dataclasses import replace
from decimal import Decimal

from language.mentions import Money
from policies.schema import Harm
from routing.provider.client import FORM_TOKENS, parse
from routing.provider.usage import Allowance
from routing.rulebook.schema import Question, QuestionKind, SignalKey, Tool, TopicKind
from routing.state import Pending
from routing.tools.run import details_to_mask
from routing.triage.context.operations import with_requests
from routing.triage.context.utterance import Utterance
from routing.triage.local.training_sets import offered_facts
from routing.triage.model_form import Flag, Labels, labels_for
from routing.triage.model_products import Cards, lookup_of
from routing.triage.model_prompt import BUDGET, Line, lines_of, masking, prompt, questions_for
from routing.triage.model_requests import requests_of
from routing.triage.model_values import checked_value, pairs_in
from routing.triage.own_records import Records
from routing.triage.reading import Act
from routing.triage.result import Danger, Engine, urgency_of
from routing.triage.shortlist.search import Shortlist

CUES = {
    Flag.PROTEST: SignalKey.PROTEST,
    Flag.WITHDRAWAL: SignalKey.WITHDRAWAL,
    Flag.CORRECTION: SignalKey.CORRECTION,
    Flag.CANNOT_SAY: SignalKey.CANNOT_SAY,
    Flag.NOT_RECEIVED: SignalKey.NOT_RECEIVED,
    Flag.ALL_CLEAR: SignalKey.ALL_CLEAR,
}
# Room for several requests.
REQUESTS_TOKENS = 600
_SUM = re.compile(r"\d{1,12}", re.ASCII)


def read_with_model(
    message: Utterance,
    shortlist: Shortlist,
    records: Records,
    allowance: Allowance,
    cards: Cards | None = None,
) -> Utterance | None:
    """None when the model does not answer, or when what would be sent cannot be masked."""
    if (known := details_in(message)) is None:
        return None
    offered, questions = lines_of(message, shortlist), questions_for(message, records)
    has_form = bool(questions) or cards is not None
    form = labels_for(tuple(message.book.topics), with_values=has_form, with_records=bool(records))
    masked = masking(known)
    messages, tokens = (
        prompt(message, offered, questions, records, cards, masked),
        REQUESTS_TOKENS if records else FORM_TOKENS,
    )
    labels = parse(messages, form, allowance, max_tokens=tokens, past_cap=message.triage.hints_danger)
    if not labels:
        return None
    picked = [offered[key] for key in labels.answers if key in offered][:2]
    message = _with_labels(message, labels, picked)
    values = pairs_in(labels.values)
    if BUDGET in questions and _SUM.fullmatch(budget := values.get(BUDGET, "")):
        mentions = message.triage.mentions
        message = message.retriaged(
            mentions=mentions.model_copy(update={"budget": mentions.budget or Money(amount=Decimal(budget))})
        )
    checked = {
        key: _checked(message, question, values.get(key.lower(), ""))
        for key, question in questions.items()
        if question
    }
    message = replace(message, values={key: value for key, value in checked.items() if value})
    if cards is not None:
        message = replace(message, wanted=lookup_of(message, cards, values))
    if asked := requests_of(message, labels.requests, records, masked):
        return _as_requests(message, labels, *asked)
    numbers = tuple(records[key].number for key in labels.records if key in records)
    return replace(message, records=numbers or None)


def _as_requests(
    message: Utterance, labels: Labels, requests: tuple[Pending, ...], acts: tuple[Act, ...]
) -> Utterance:
    """A question beside them is answered too, and the limiters see whatever the model named for them."""
    read = with_requests(message, requests, *acts)
    own = message.topics if labels.topics or labels.answers else ()
    beside = [
        key for key in own if Tool.ORDER_STATUS not in message.tools(key) and not message.operations(key)
    ]
    beside.sort(key=message.needs_person, reverse=True)
    return replace(read, topics=(*read.topics, *beside[:1]), passages=message.passages if own else ())


def details_in(message: Utterance) -> list[str] | None:
    """The names and addresses to mask. None if they cannot be looked up."""
    numbers = {message.order_number, message.state.order.proven_number or message.order_number}
    details = [details_to_mask(message.live.customer, number) for number in numbers]
    return None if None in details else [detail for each in details for detail in each or ()]


def _with_labels(message: Utterance, labels: Labels, picked: list[Line]) -> Utterance:
    book, local = message.book, message.triage
    keys = {key.lower(): key for key in book.topics}
    named = [keys[key] for key in labels.topics if key in keys]
    passages = tuple(dict.fromkeys(line.passage for line in picked if line.passage))
    is_unanswered = Flag.NO_ANSWER in labels.flags and not picked
    topics = _topics(message, named, picked, is_unanswered)
    if not (topics or picked or is_unanswered) and (labels.topics or labels.answers or local.settled):
        # Empty lists say "none of these", which overrules only a guess. Made-up ids say nothing.
        topics, passages = message.topics, message.passages
    offered = {key for topic in topics for key in offered_facts(book, topic)}
    guessed = [key for key in local.asked if key in offered] or [
        key for topic in topics for key in local.asked_within.get(topic, ())
    ]
    facts = [line.fact for line in picked if line.fact] or ([] if is_unanswered else guessed)
    harm = max(local.harm, labels.harm, key=list(Harm).index)
    read = message.retriaged(
        engine=Engine.MODEL,
        topics=topics,
        candidates=tuple(dict.fromkeys(topics + local.candidates)),
        settled=local.settled and topics[:1] == local.topics[:1],
        emotion=labels.emotion,
        harm=harm,
        danger=_danger(labels, local.danger),
        urgency=urgency_of(harm, labels.emotion),
        asked=tuple(facts),
        abusive=local.abusive or Flag.ABUSE in labels.flags,
        claimed_promise=local.claimed_promise or Flag.CLAIMED_PROMISE in labels.flags,
        cues=tuple(dict.fromkeys([*local.cues, *(CUES[flag] for flag in labels.flags if flag in CUES)])),
    )
    return replace(
        read,
        passages=passages,
        excerpt=" … ".join(line.text for line in picked if line.is_excerpt),
        offers=message.offers if read.protests and not picked else (),
        chances=message.chances if passages else {},
        is_unanswered=is_unanswered,
        acts=_acts(message, labels, picked),
    )


def _acts(message: Utterance, labels: Labels, picked: list[Line]) -> frozenset[Act]:
    are_narrow = all((route := message.route(line.topic)) and line.fact in route.facts for line in picked)
    holds = {
        Act.INQUIRES: picked and are_narrow and not (labels.topics or labels.values or labels.requests),
        Act.ASKS_BEYOND: Flag.NO_ANSWER in labels.flags and (picked or labels.values),
        Act.TELLS_NO_HARM: labels.harm is Harm.NONE,
    }
    return message.acts.union(act for act, does in holds.items() if does)


def _topics(message: Utterance, named: list[str], picked: list[Line], is_unanswered: bool) -> tuple[str, ...]:
    """Beside a picked answer, or `no_answer`, only what a limiter, a form or a lookup needs is kept."""
    if picked or is_unanswered:
        limited = (TopicKind.CONCESSION, TopicKind.EXTRACTION)
        named = [
            key
            for key in named
            if message.kind(key) in limited
            or message.needs_person(key)
            or key in message.live.closed_topics
            or message.takes_request(key)
            or message.shows_products(key)
            or (picked and message.reports_order_status(key))
            or key in (line.topic for line in picked)
        ]
    other = message.book.topic_of_kind(TopicKind.OTHER)
    answered = [line.topic or other for line in picked] or [other] * (is_unanswered and not named)
    return tuple(dict.fromkeys(filter(None, [*named, *answered])))[:2]


def _checked(message: Utterance, question: Question, value: str) -> str:
    """Empty unless it is one that the question allows. Free text is the customer's own, never the model's."""
    if question.kind is QuestionKind.TEXT:
        return message.triage.text if value == "given" else ""
    return checked_value(message, question, value)


def _danger(labels: Labels, local: Danger) -> Danger:
    if Flag.SELF_HARM in labels.flags:
        return Danger.SELF_HARM
    return Danger.VIOLENCE if Flag.VIOLENCE in labels.flags else local
