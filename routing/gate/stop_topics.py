"""Limiter 2: matters that only a person may discuss."""

import regex

from language.words import find_phrases, fold, words
from policies.schema import lines
from routing.gate.context import Turn
from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.rulebook.schema import StopTopic

# Of the whole process, so a search keeps the interpreter: other threads would use up its time.
PATTERN_SECONDS = 0.05


def matching_stop_topic(turn: Turn) -> str | None:
    if not turn.book.limits.stop_topics or _is_offered_choice(turn):
        return None
    active = {key: stop for key, stop in turn.book.stop_topics.items() if stop.is_active}
    by_meaning = (
        key
        for key, stop in active.items()
        if stop.topic in turn.topics or (stop.on_claimed_promise and turn.triage.claimed_promise)
    )
    spellings = {turn.triage.text, turn.triage.typed}
    by_words = (key for key, stop in active.items() if any(_is_worded_in(stop, text) for text in spellings))
    return next(by_meaning, None) or next(by_words, None)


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
    if key in reply.turn.state.refused:
        reply.event(EventKind.STOP_TOPIC_RETRY, key)
    else:
        reply.refused.append(key)


def _is_offered_choice(turn: Turn) -> bool:
    """An option of the staff's own form, such as the remedy "A refund", is no demand."""
    pending = turn.continues
    return bool(pending and pending.question and words(turn.triage.text) in map(words, pending.choices))


def _is_worded_in(stop_topic: StopTopic, text: str) -> bool:
    if any(not match.negated for match in find_phrases(text, lines(stop_topic.phrases))):
        return True
    if not stop_topic.pattern:
        return False
    try:
        return any(
            regex.search(
                stop_topic.pattern, form, regex.IGNORECASE, concurrent=False, timeout=PATTERN_SECONDS
            )
            for form in (text, fold(text))
        )
    except TimeoutError:
        # A message cannot slip past a pattern by making it slow.
        return True
