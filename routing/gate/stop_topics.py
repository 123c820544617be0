"""Limiter 2: matters that only a person may discuss."""

from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.turn import Turn


def matching_stop_topic(turn: Turn) -> str | None:
    if not turn.book.limits.stop_topics:
        return None
    by_meaning = (
        key
        for key, stop in turn.book.stop_topics.items()
        if stop.is_active
        and (stop.topic in turn.topics or (stop.on_claimed_promise and turn.reading.claims_promise))
    )
    return next(by_meaning, turn.reading.worded_stop_topic)


def stop(reply: Reply) -> bool:
    key = matching_stop_topic(reply.turn)
    if not key:
        return False
    stop_topic = reply.turn.book.stop_topics[key]
    reply.used("stop_topics", key)
    reply.event(EventKind.STOP_TOPIC, key)
    note_refusal(reply, stop_topic.topic or key)
    reply.say(stop_topic.wording, once=True)
    reply.hand_over(Reason.STOP_TOPIC, stop_topic.team)
    return True


def note_refusal(reply: Reply, key: str) -> None:
    if key in reply.turn.state.pressure.refused:
        reply.event(EventKind.STOP_TOPIC_RETRY, key)
    elif key not in reply.state.pressure.refused:
        reply.state.pressure.refused += (key,)
