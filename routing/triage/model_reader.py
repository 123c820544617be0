"""The model reader. It returns ids and values, and code drops any that it did not offer."""

import re
from dataclasses import replace
from decimal import Decimal

from language.mentions import Money
from policies.schema import Harm
from routing.provider.client import parse
from routing.provider.usage import Allowance
from routing.rulebook.schema import Question, QuestionKind, SignalKey, TopicKind
from routing.tools.run import details_to_mask
from routing.triage.context.utterance import Utterance
from routing.triage.local.training_sets import offered_facts
from routing.triage.model_form import Flag, Labels, labels_for
from routing.triage.model_prompt import BUDGET, FROM_RECORD, ITEMS, Line, lines_of, prompt, questions_for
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
_DAYS = re.compile(r"(\d{1,4})(?:-(\d{1,4})?)?", re.ASCII)
_SUM = re.compile(r"\d{1,12}", re.ASCII)


def read_with_model(message: Utterance, shortlist: Shortlist, allowance: Allowance) -> Utterance | None:
    """None when the model does not answer, or when what would be sent cannot be masked."""
    if (known := details_in(message)) is None:
        return None
    offered, questions = lines_of(message, shortlist), questions_for(message)
    form = labels_for(tuple(message.book.topics), with_values=bool(questions))
    messages = prompt(message, offered, questions, known)
    labels = parse(messages, form, allowance, past_cap=message.triage.hints_danger)
    if not labels:
        return None
    picked = [offered[key] for key in labels.answers if key in offered][:2]
    message = _with_labels(message, labels, picked)
    values = dict(pair.partition("=")[::2] for pair in labels.values)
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
    picked_items = (
        _places(values.get(ITEMS, ""), len(message.state.order.items)) if ITEMS in questions else ()
    )
    given = {key: value for key, value in checked.items() if value}
    return replace(message, values=given, picked_items=picked_items)


def _places(value: str, count: int) -> tuple[int, ...]:
    """From 0, of the numbers from 1 that were offered."""
    named = value.replace(" ", "").split(",")
    return tuple(place for place in range(count) if str(place + 1) in named)


def details_in(message: Utterance) -> list[str] | None:
    """The names and addresses to mask. None if they cannot be looked up."""
    numbers = {message.order_number, message.state.order.proven_number or message.order_number}
    details = [details_to_mask(message.live.customer, number) for number in numbers]
    return None if None in details else [detail for each in details for detail in each or ()]


def _with_labels(message: Utterance, labels: Labels, picked: list[Line]) -> Utterance:
    book, local = message.book, message.triage
    keys = {key.lower(): key for key in book.topics}
    named = [keys[key] for key in labels.topics if key in keys]
    passages = tuple(line.passage for line in picked if line.passage)
    topics = _topics(message, named, picked)
    if not (topics or picked) and (labels.topics or labels.answers or local.settled):
        # Empty lists say "none of these", which overrules only a guess. Made-up ids say nothing.
        topics, passages = message.topics, message.passages
    offered = {key for topic in topics for key in offered_facts(book, topic)}
    facts = [line.fact for line in picked if line.fact] or [key for key in local.asked if key in offered]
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
    return replace(read, passages=passages, offers=message.offers if read.protests and not picked else ())


def _topics(message: Utterance, named: list[str], picked: list[Line]) -> tuple[str, ...]:
    """A picked answer speaks for itself. Beside it, only what a limiter or a form must see is kept."""
    if picked:
        limited = (TopicKind.CONCESSION, TopicKind.EXTRACTION)
        named = [
            key
            for key in named
            if message.kind(key) in limited
            or message.needs_person(key)
            or key in message.live.closed_topics
            or message.takes_request(key)
            or message.reports_order_status(key)
            or key in (line.topic for line in picked)
        ]
    other = message.book.topic_of_kind(TopicKind.OTHER)
    return tuple(dict.fromkeys(filter(None, [*named, *(line.topic or other for line in picked)])))[:2]


def _checked(message: Utterance, question: Question, value: str) -> str:
    """Empty unless it is one that the question allows. Free text is the customer's own, never the model's."""
    if question.kind is QuestionKind.CHOICE:
        return next((option.key for option in question.options if option.key.lower() == value), "")
    if question.kind in FROM_RECORD and message.state.pending:
        offered = list(message.state.pending.choices.values())
        return "".join(offered[place] for place in _places(value, len(offered))[:1])
    if question.kind is QuestionKind.DAYS:
        days = _DAYS.fullmatch(value)
        return value if days and int(days[1]) <= int(days[2] or days[1]) else ""
    return message.triage.text if question.kind is QuestionKind.TEXT and value == "given" else ""


def _danger(labels: Labels, local: Danger) -> Danger:
    if Flag.SELF_HARM in labels.flags:
        return Danger.SELF_HARM
    return Danger.VIOLENCE if Flag.VIOLENCE in labels.flags else local
