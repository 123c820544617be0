"""What no guard has settled: which topics are answered and in what order, or what is asked instead."""

from language.cues import is_question
from routing.gate.articles import quote_article
from routing.gate.events import EventKind, Reason
from routing.gate.orders import is_late
from routing.gate.reply import Reply
from routing.gate.routes import answer_topic, enter_route
from routing.rulebook.schema import TopicKind, VoiceMode
from routing.state import SKIPPED, Awaits, Pending
from routing.tools.types import Found

OFFERED_TOPICS = 3
# These are answered only when the message holds nothing else.
ASIDES = (TopicKind.SMALLTALK, TopicKind.PROVOCATION, TopicKind.OFF_TOPIC)


def answer(reply: Reply, found: Found) -> None:
    turn, before = reply.turn, reply.turn.state.pending
    topics = _to_answer(reply, found)
    if turn.live.has_photo and not turn.continues and not any(map(turn.takes_request, topics)):
        reply.phrase("acknowledged")
        reply.pending = before
        return
    if not topics:
        _clarify(reply, found)
        return
    reply.remember(misses=0)
    if turn.kind(topics[-1]) is TopicKind.ORDINARY:
        reply.remember(topic=topics[-1])
    for topic in topics:
        if not (reply.pending and reply.pending.needs_answer):
            answer_topic(reply, topic, found)
    # A word in passing leaves the open question open. An intake is brought back by `resume_intake`.
    if before and before.awaits is not Awaits.INTAKE:
        is_about_same_case = before.awaits is Awaits.CONDITION and before.topic in topics
        if is_about_same_case or turn.kind(topics[-1]) in ASIDES:
            reply.pending = reply.pending or before


def _to_answer(reply: Reply, found: Found) -> list[str]:
    """The topics in the order of their answers: one that may end in a question goes last."""
    turn = reply.turn
    topics = [topic for topic in turn.topics if turn.kind(topic) not in (*ASIDES, TopicKind.OTHER)]
    statuses = list(filter(turn.reports_order_status, topics))
    cases = list(filter(turn.table, topics))
    requests = list(filter(turn.takes_request, topics))
    is_overdue = any(is_late(turn, order) for order in found.orders)
    if is_overdue and any(map(turn.asks_for_photo, requests)):
        # What has not come cannot be photographed: the trouble is the delay.
        return list(filter(turn.reports_order_status, turn.book.topics))[:1] or requests
    if is_overdue and statuses and not requests:
        # A customer whose order is overdue does not want the usual lead time as well.
        return statuses
    if (cases or requests) and not found.orders:
        # "I ordered it last week" is part of their story, not a second question.
        topics = [topic for topic in topics if topic not in statuses]
    if (cases or requests or found.orders) and turn.triage.text.count("?") < 2:
        # So is what they say of the goods.
        topics = [topic for topic in topics if not turn.shows_products(topic)] or topics
    if is_question(turn.triage.text) and not (turn.continues or statuses):
        # "It came broken, can I return it?" asks for an answer, and not for a form besides.
        topics = [topic for topic in topics if not turn.asks_for_photo(topic)] or topics
    topics.sort(key=lambda topic: (topic in statuses + requests, topic in cases))
    return topics or list(turn.topics[:1])


def _clarify(reply: Reply, found: Found) -> None:
    """Ask once, with choices. The second miss in a row brings a person."""
    turn = reply.turn
    enter_route(reply, None)
    if quote_article(reply, None, found):
        return
    reply.limit_mode(VoiceMode.APPROVED)
    reply.event(EventKind.UNSURE)
    reply.count_miss(Reason.NOT_UNDERSTOOD)
    if reply.handoff:
        return
    pending = turn.state.pending
    if pending and pending.awaits is Awaits.CONDITION and pending.question:
        reply.ask(pending, pending.question)
        return
    topics = turn.book.topics
    likely = [
        key
        for key in turn.triage.candidates
        if key in topics and topics[key].kind is TopicKind.ORDINARY and not turn.is_hidden(key)
    ]
    if not likely:
        reply.phrase("ask_again")
        return
    choices = {topics[key].title[turn.language]: key for key in likely[:OFFERED_TOPICS]}
    choices[reply.label("choice_other")] = SKIPPED
    reply.phrase("ask_choice")
    reply.await_answer(Pending(awaits=Awaits.CHOICE, choices=choices, request=turn.triage.text))
