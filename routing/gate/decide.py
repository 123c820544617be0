"""The Gate's second half: what is said and done. The first guard that applies settles the message."""

from language.formats import format_list
from language.words import words
from policies.schema import Emotion, Harm
from routing.gate.brief import Decision, EventKind, Reason
from routing.gate.context import Turn
from routing.gate.decision import conclude
from routing.gate.intake import resume_intake
from routing.gate.limits import large_deal, record_attempts, too_many_attempts
from routing.gate.orders import count_order_miss, is_late
from routing.gate.own_goods import with_products_found
from routing.gate.reply import Reply
from routing.gate.routes import answer_topic, enter_route, quote_article
from routing.gate.state import SKIPPED, Awaits, Pending, Status
from routing.gate.stop_topics import stop
from routing.rulebook.schema import TopicKind, VoiceMode
from routing.tools.types import Found
from routing.triage.result import Danger

DISTRESS_POINTS = {Emotion.IRRITATED: 1, Emotion.DISTRESSED: 2}
DISTRESS_LIMIT = 3
OFFERED_TOPICS = 3
FRAGMENT_WORDS = 3
# These are answered only when the message holds nothing else.
ASIDES = (TopicKind.SMALLTALK, TopicKind.PROVOCATION, TopicKind.OFF_TOPIC)


def decide(turn: Turn, found: Found) -> Decision:
    reply = Reply(with_products_found(turn, found))
    record_attempts(reply)
    count_order_miss(reply, found)
    is_settled = (
        _harm(reply)
        or turn.live.status is Status.OPERATOR
        or _email_for_reply(reply)
        or stop(reply)
        or _closed_to_the_bot(reply)
        or _other_language(reply)
        or too_many_attempts(reply)
        or large_deal(reply, found)
        or _failed_lookup(reply, found)
        or _is_fragment(turn)
    )
    if not is_settled:
        _answer(reply, found)
        _watch_distress(reply)
        resume_intake(reply)
    return conclude(reply)


def _harm(reply: Reply) -> bool:
    turn, triage = reply.turn, reply.turn.triage
    if triage.harm is Harm.NONE:
        return False
    reply.event(EventKind.HARM, triage.harm)
    if not triage.harm.is_danger and turn.live.status is Status.OPERATOR:
        return True
    route = enter_route(reply, next(iter(turn.topics), None))
    has_own_contact = triage.harm.is_danger and triage.danger is not Danger.ACCIDENT
    if not (has_own_contact and reply.phrase(f"danger_{triage.danger}")) and route:
        reply.say(route.wording)
    reason = Reason.DANGER if triage.harm.is_danger else Reason.PAST_HARM
    reply.hand_over(reason, route.handoff_team if route else None)
    return True


def _email_for_reply(reply: Reply) -> bool:
    if not reply.turn.continued(Awaits.EMAIL, None):
        return False
    reply.reply_email = reply.turn.triage.mentions.email
    return not reply.turn.topics and reply.phrase("email_saved")


def _closed_to_the_bot(reply: Reply) -> bool:
    turn = reply.turn
    if turn.live.paused:
        reply.hand_over(Reason.PAUSED)
    elif turn.live.closed_topics.intersection(turn.topics):
        reply.hand_over(Reason.TOPIC_CLOSED)
    return reply.handoff is not None


def _other_language(reply: Reply) -> bool:
    turn = reply.turn
    if not turn.triage.foreign or turn.continues:
        return False
    titles = [language.title for language in turn.book.languages.values()]
    return reply.phrase("other_language", {"LANGUAGES": format_list(titles, turn.language)})


def _failed_lookup(reply: Reply, found: Found) -> bool:
    if found.failed:
        reply.event(EventKind.LOOKUP_FAILED)
        reply.phrase("handoff_lookup_failed")
        reply.hand_over(Reason.LOOKUP_FAILED)
    return found.failed


def _is_fragment(turn: Turn) -> bool:
    """A "hello" or half a thought needs no reply when the rest has already arrived."""
    is_smalltalk = all(turn.kind(topic) is TopicKind.SMALLTALK for topic in turn.topics)
    says_little = is_smalltalk and bool(turn.topics or len(words(turn.triage.text)) <= FRAGMENT_WORDS)
    return turn.live.more_follow and says_little


def _answer(reply: Reply, found: Found) -> None:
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
    cases = [topic for topic in topics if (route := turn.route(topic)) and route.condition_table]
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


def _watch_distress(reply: Reply) -> None:
    """A customer at the edge is answered first. With no answer, or no relief, a person comes."""
    turn, emotion = reply.turn, reply.turn.triage.emotion
    points = DISTRESS_POINTS.get(emotion, 0)
    distress = turn.state.distress + points if points else max(0, turn.state.distress - 1)
    reply.remember(distress=distress)
    is_helped = bool(turn.topics) and all(turn.kind(topic) is TopicKind.ORDINARY for topic in turn.topics)
    if reply.handoff or turn.live.status is Status.WAITING:
        return
    if (points and distress >= DISTRESS_LIMIT) or (emotion is Emotion.DISTRESSED and not is_helped):
        if not is_helped:
            reply.answers.clear()
        reply.phrase("handoff_distress")
        reply.hand_over(Reason.DISTRESS)
    elif emotion is Emotion.DISTRESSED:
        reply.offer_person()
