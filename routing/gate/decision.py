"""Turns a collected reply into the Decision: the handoff notice, the persona, the Brief, the next state."""

from language.cues import only_gives_details
from language.formats import format_moment
from policies.schema import Emotion
from routing.gate.brief import Brief, Decision
from routing.gate.context import Turn
from routing.gate.events import EventKind, Handoff, Reason
from routing.gate.reply import Reply
from routing.rulebook.hours import is_open, local_time, next_opening
from routing.rulebook.schema import Tool, TopicKind, VoiceMode
from routing.state import Status, fingerprint

REMEMBERED_TEXTS = 80
REMEMBERED_LETTERS = 300


def conclude(reply: Reply) -> Decision:
    turn, state, text = reply.turn, reply.turn.state, reply.turn.triage.text
    if reply.handoff:
        reply.event(EventKind.HANDOFF, reply.handoff.reason)
        # The safety wording speaks for itself: working hours do not belong beside it.
        if reply.handoff.reason is not Reason.DANGER and turn.live.status is not Status.OPERATOR:
            _announce(reply, reply.handoff)
    reply.changes.setdefault("fact", "")
    reply.changes.setdefault("offered_articles", ())
    reply.remember(refused=tuple(dict.fromkeys((*state.refused, *reply.refused))))
    brief, values = None, {}
    if reply.answers:
        persona = _persona(reply)
        values = {slot: _joined(texts) for slot, texts in reply.answers.items()}
        values["OPENING"] = _opening(reply, persona)
        brief = _brief(reply, persona, has_opening=bool(values["OPENING"]))
        said = (*(mark for mark in state.said if mark not in reply.said), *dict.fromkeys(reply.said))
        reply.remember(
            replies=state.replies + 1,
            last_reply_at=turn.live.now,
            last_words=turn.words_mark,
            story=state.story if only_gives_details(text) else text[:REMEMBERED_LETTERS],
            pending=reply.pending,
            said=said[-REMEMBERED_TEXTS:],
        )
    return Decision(
        brief=brief,
        values=values,
        choices=reply.choices,
        topics=turn.topics,
        handoff=reply.handoff,
        ticket=reply.ticket,
        events=tuple(reply.events),
        reply_email=reply.reply_email,
        rules=tuple(dict.fromkeys(reply.rules)),
        state=state.model_copy(update={"language": turn.language, **reply.changes}),
    )


def _announce(reply: Reply, handoff: Handoff) -> None:
    book, live = reply.turn.book, reply.turn.live
    reply.pending, reply.choices = None, ()
    if live.status is Status.WAITING:
        reply.phrase("still_waiting")
    elif is_open(book, handoff.team, live.now):
        reply.phrase("handoff")
    else:
        opening = next_opening(book, handoff.team, live.now)
        when = format_moment(opening, local_time(book, live.now), reply.turn.language) if opening else ""
        if not reply.phrase("handoff_out_of_hours", {"WHEN": when}):
            reply.phrase("handoff")
        reply.ask_for_email()


def _persona(reply: Reply) -> str:
    by_emotion = {persona.emotion: key for key, persona in reply.turn.book.personas.items()}
    return reply.persona or by_emotion.get(reply.turn.triage.emotion) or by_emotion.get(Emotion.NEUTRAL, "")


def _opening(reply: Reply, persona: str) -> str:
    """Acknowledge the feeling first, unless there is danger: then the contacts come first."""
    turn = reply.turn
    if not persona or turn.triage.harm.is_danger or turn.state.in_danger:
        return ""
    if turn.triage.emotion is Emotion.IRRITATED and _reports_no_trouble(turn):
        return ""
    reply.used("personas", persona)
    opening = next(filter(reply.is_new, reply.wordings.usable(reply.turn.book.personas[persona].opening)), "")
    if opening:
        reply.said.append(fingerprint(opening))
    return opening


def _reports_no_trouble(turn: Turn) -> bool:
    """ "Sorry for the trouble" is no answer to "thanks, that worked!", nor to a plain question of fact."""
    text = turn.triage.text
    if {turn.kind(topic) for topic in turn.topics} == {TopicKind.SMALLTALK}:
        return True
    is_heated = turn.triage.abusive or "!" in text or "??" in text
    only_asks = all(
        turn.kind(key) is TopicKind.ORDINARY
        and Tool.SEARCH_ARTICLES in turn.tools(key)
        and not turn.takes_request(key)
        for key in turn.topics
    )
    return bool(only_asks and turn.topics and not is_heated)


def _brief(reply: Reply, persona: str, *, has_opening: bool) -> Brief:
    turn, triage = reply.turn, reply.turn.triage
    under_pressure = triage.abusive or turn.state.attempts or turn.state.refused
    if reply.mode and (under_pressure or triage.emotion not in (Emotion.NEUTRAL, Emotion.IRRITATED)):
        reply.limit_mode(VoiceMode.SEALED)
    answers = "\n\n".join("{{" + slot + "}}" for slot in reply.answers)
    return Brief(
        language=turn.language,
        persona=persona,
        emotion=triage.emotion,
        topics=turn.topics,
        mode=reply.mode or VoiceMode.APPROVED,
        slots=tuple(reply.answers),
        approved="{{OPENING}} " + answers if has_opening else answers,
        may_greet=not turn.state.replies,
    )


def _joined(texts: list[str]) -> str:
    return ("\n" if any("\n" in text for text in texts) else " ").join(texts)
