"""What no guard has settled: which topics are answered and in what order, or what is asked instead."""

from routing.gate.events import EventKind
from routing.gate.facts import facts_asked
from routing.gate.orders import is_late
from routing.gate.passages import ask_which, passage_topic, quote_passages
from routing.gate.reply import Reply
from routing.gate.routes import answer_topic
from routing.rulebook.schema import TopicKind
from routing.state import Awaits
from routing.tools.types import Found
from routing.triage.reading import Act


def answer_topics(reply: Reply, found: Found) -> None:
    turn, before, passages = reply.turn, reply.turn.state.pending, reply.turn.reading.passages
    topics = _in_order(reply, found)
    if turn.live.has_photo and not turn.continues and not any(map(turn.takes_request, topics)):
        reply.phrase("acknowledged")
        reply.pending = before
        return
    if not (topics or passages):
        ask_which(reply)
        return
    reply.state.pressure.misses = 0
    if passages:
        quote_passages(reply)
        topics = [key for key in topics if key != passage_topic(reply) or turn.reading.facts]
    for topic in topics:
        is_selling = turn.shows_products(topic) or turn.tells_promotions(topic)
        if is_selling and turn.reading.is_caution and not turn.does(Act.TELLS_NO_HARM):
            reply.is_withheld = True
            continue
        if turn.kind(topic) is TopicKind.ORDINARY:
            reply.state.topic = topic
        if turn.kind(topic) is not TopicKind.SMALLTALK:
            reply.given.append(topic)
        if not (reply.pending and reply.pending.needs_answer):
            answer_topic(reply, topic, found)
        elif turn.kind(topic) is TopicKind.ORDINARY:
            reply.state.topic = reply.pending.topic or topic
            reply.state.later += (topic,)
    is_asking = reply.pending and reply.pending.needs_answer
    has_admitted = reply.offers_person or any(event.kind is EventKind.UNANSWERED for event in reply.events)
    if turn.does(Act.ASKS_BEYOND) and not (is_asking or reply.handoff or has_admitted):
        reply.admit_no_more()
    # A word in passing leaves the open question open. An intake is brought back by `resume_intake`.
    if before and topics and before.awaits is not Awaits.INTAKE:
        is_about_same_case = before.awaits is Awaits.CONDITION and before.topic in topics
        if is_about_same_case or turn.kind(topics[-1]).is_aside:
            reply.pending = reply.pending or before


def offer_later_topics(reply: Reply) -> None:
    """A second request waits while the first one's questions are asked, and is not forgotten."""
    turn = reply.turn
    if reply.pending and reply.pending.needs_answer:
        return
    later = [key for key in dict.fromkeys(reply.state.later) if key not in turn.topics]
    reply.state.later = ()
    if later and not reply.handoff and reply.phrase("also_asked"):
        reply.choices += tuple(turn.book.topics[key].title[turn.language] for key in later)


def _has_fact(reply: Reply, topic: str) -> bool:
    route = reply.turn.route(topic)
    return bool(route and facts_asked(reply, route))


def _in_order(reply: Reply, found: Found) -> list[str]:
    """The topics in the order of their answers: one that may end in a question goes last."""
    turn = reply.turn
    known = [
        topic for topic in turn.topics if turn.kind(topic) is not TopicKind.OTHER or _has_fact(reply, topic)
    ]
    topics = [topic for topic in known if not turn.kind(topic).is_aside]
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
    topics.sort(key=lambda topic: (topic in statuses + requests, topic in cases))
    return topics or ([] if turn.reading.passages else known[:1])
