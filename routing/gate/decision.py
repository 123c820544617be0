"""Turns a collected reply into the Decision: the handoff notice, the persona, the Brief, the next state."""

from language.formats import format_moment
from policies.schema import Emotion, Harm, is_article_id
from routing.gate.brief import Brief, Decision
from routing.gate.events import EventKind, Handoff, Reason
from routing.gate.reply import Reply
from routing.gate.safety import add_caution
from routing.rulebook.hours import is_open, local_time, next_opening
from routing.rulebook.schema import VoiceMode
from routing.state import Status, Subject, fingerprint
from routing.triage.reading import Act, Detail

REMEMBERED_TEXTS = 80


def conclude(reply: Reply) -> Decision:
    turn = reply.turn
    reply.state.language = turn.language
    if reply.handoff:
        reply.event(EventKind.HANDOFF, reply.handoff.reason)
        # The safety wording speaks for itself: working hours do not belong beside it.
        if reply.handoff.reason is not Reason.DANGER and turn.live.status is not Status.OPERATOR:
            _announce(reply, reply.handoff)
    add_caution(reply)
    brief, values = None, {}
    if reply.answers:
        _offer_typed_email(reply)
        persona = _persona(reply)
        values = {slot: _joined(texts) for slot, texts in reply.answers.items()}
        values["OPENING"] = _opening(reply, persona)
        brief = _brief(reply, persona, has_opening=bool(values["OPENING"]))
        _remember(reply)
    return Decision(
        brief=brief,
        values=values,
        choices=reply.choices,
        topics=turn.topics,
        handoff=reply.handoff,
        ticket=reply.ticket,
        proposal=reply.proposal,
        events=tuple(reply.events),
        reply_email=reply.reply_email,
        rules=tuple(dict.fromkeys(reply.rules)),
        state=reply.state,
    )


def _remember(reply: Reply) -> None:
    turn, reading, talk = reply.turn, reply.turn.reading, reply.state.talk
    said = (*(mark for mark in talk.said if mark not in reply.said), *dict.fromkeys(reply.said))
    talk.replies, talk.last_reply_at, talk.said = talk.replies + 1, turn.live.now, said[-REMEMBERED_TEXTS:]
    reply.state.pending = reply.pending
    in_hand, asked_as = _in_hand(reply)
    reply.state.subject = Subject(
        in_hand=in_hand,
        asked_as=asked_as,
        question=reading.question,
        given=tuple(reply.given),
        fact=reply.fact or (turn.state.subject.fact if in_hand == turn.state.subject.in_hand else ""),
        offered=tuple(reply.offered),
        rejected=reading.rejected,
        is_cautioned=reading.is_caution,
        is_withheld=reply.is_withheld,
    )


def _in_hand(reply: Reply) -> tuple[str, str]:
    """The subject outlasts chatter, a call for a person, and words that nothing was found for."""
    turn, before, given = reply.turn, reply.turn.state.subject, next(iter(reply.given), "")
    is_aside = bool(turn.topics) and all(turn.kind(topic).is_aside for topic in turn.topics)
    is_miss = not (given or reply.pending or turn.does(Act.PROTESTS)) and turn.harm is Harm.NONE
    is_same = given == before.in_hand and (given or turn.does(Act.LEANS))
    is_kept = reply.handoff or turn.wants(Detail.MORE) or is_article_id(before.in_hand)
    is_offered = not given and before.in_hand in reply.offered
    if is_aside or is_same or is_offered or (is_miss and before.in_hand and is_kept):
        return before.in_hand, before.asked_as
    return given, turn.reading.question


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


def _offer_typed_email(reply: Reply) -> None:
    """An address amid other words may be anybody's, so the reply goes there only if the customer taps it."""
    turn, email = reply.turn, reply.turn.reading.mentions.email
    is_new = turn.live.can_mail and email not in ("", turn.live.reply_email, reply.reply_email)
    is_busy = turn.harm.is_danger or (reply.pending and reply.pending.needs_answer)
    if is_new and (reply.handoff or reply.ticket or turn.awaits_staff) and not is_busy:
        reply.phrase("ask_email")
        reply.choices = (*reply.choices, email)


def _persona(reply: Reply) -> str:
    by_emotion = {persona.emotion: key for key, persona in reply.turn.book.personas.items()}
    return reply.persona or by_emotion.get(reply.turn.emotion) or by_emotion.get(Emotion.NEUTRAL, "")


def _opening(reply: Reply, persona: str) -> str:
    """Acknowledge the feeling first, unless there is danger: then the contacts come first."""
    turn = reply.turn
    if not persona or turn.harm.is_danger or turn.state.in_danger:
        return ""
    reply.used("personas", persona)
    opening = next(filter(reply.is_new, reply.wordings.usable(reply.turn.book.personas[persona].opening)), "")
    if opening:
        reply.said.append(fingerprint(opening))
    return opening


def _brief(reply: Reply, persona: str, *, has_opening: bool) -> Brief:
    turn = reply.turn
    under_pressure = turn.reading.is_abusive or turn.state.pressure.attempts or turn.state.pressure.refused
    if reply.mode and (under_pressure or turn.emotion not in (Emotion.NEUTRAL, Emotion.IRRITATED)):
        reply.limit_mode(VoiceMode.SEALED)
    answers = "\n\n".join("{{" + slot + "}}" for slot in reply.answers)
    return Brief(
        language=turn.language,
        persona=persona,
        emotion=turn.emotion,
        topics=turn.topics,
        mode=reply.mode or VoiceMode.APPROVED,
        slots=tuple(reply.answers),
        approved="{{OPENING}} " + answers if has_opening else answers,
        may_greet=not turn.state.talk.replies,
    )


def _joined(texts: list[str]) -> str:
    return ("\n" if any("\n" in text for text in texts) else " ").join(texts)
