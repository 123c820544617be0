"""The Gate's second half: what is said and done. The first guard that applies settles the message."""

from language.formats import format_list
from policies.schema import Emotion
from routing.gate.brief import Decision
from routing.gate.decision import conclude
from routing.gate.earlier_tickets import answer_earlier_ticket
from routing.gate.events import Reason
from routing.gate.intake import resume_intake
from routing.gate.limits import large_deal, record_attempts, too_many_attempts
from routing.gate.operations.proposing import hear_change_of_mind
from routing.gate.operations.waiting import offer_next_request, resume_operation
from routing.gate.orders import count_order_miss, with_own_order
from routing.gate.passages import hear_protest, offer_beside
from routing.gate.reply import Reply
from routing.gate.safety import answer_harm, hear_all_clear, still_in_danger
from routing.gate.stop_topics import stop
from routing.gate.tickets import hear_second_thoughts
from routing.gate.topics import answer_topics, offer_later_topics
from routing.gate.turn import Turn
from routing.rulebook.schema import TopicKind
from routing.state import Awaits, Status
from routing.tools.types import Found
from routing.triage.reading import Act

DISTRESS_POINTS = {Emotion.IRRITATED: 1, Emotion.DISTRESSED: 2}
DISTRESS_LIMIT = 3


def decide(turn: Turn, found: Found) -> Decision:
    turn, found = with_own_order(turn, found)
    reply = Reply(turn)
    record_attempts(reply)
    count_order_miss(reply, found)
    reply.state.talk.has_photo |= turn.live.has_photo
    is_settled = (
        answer_harm(reply)
        or turn.live.status is Status.OPERATOR
        or _email_for_reply(reply)
        or hear_all_clear(reply)
        or still_in_danger(reply)
        or stop(reply)
        or _chose_person(reply)
        or _closed_to_the_bot(reply)
        or _other_language(reply)
        or too_many_attempts(reply)
        or large_deal(reply, found)
        or answer_earlier_ticket(reply, found)
        or (turn.live.more_follow and turn.does(Act.SAYS_LITTLE))
        or hear_change_of_mind(reply)
        or hear_second_thoughts(reply)
        or hear_protest(reply)
        or _meant_for_person(reply)
    )
    if not is_settled:
        answer_topics(reply, found)
        _watch_distress(reply)
        resume_intake(reply)
        resume_operation(reply)
        offer_beside(reply)
        offer_later_topics(reply)
        offer_next_request(reply)
    return conclude(reply)


def _chose_person(reply: Reply) -> bool:
    if reply.turn.does(Act.CALLS_PERSON):
        reply.hand_over(Reason.ROUTE)
    return reply.handoff is not None


def _meant_for_person(reply: Reply) -> bool:
    """While a person is awaited, a remark that triage can only guess at is left for them."""
    turn = reply.turn
    is_understood = turn.is_likely or turn.continues or turn.does(Act.CHOOSES, Act.FOLLOWS_UP)
    is_own_question = turn.does(Act.ASKS) and (turn.topics or not turn.does(Act.LEANS))
    is_remark = not (is_understood or is_own_question or turn.reading.passages or turn.live.has_photo)
    return bool(is_remark and turn.live.status is Status.WAITING and reply.phrase("still_waiting"))


def _email_for_reply(reply: Reply) -> bool:
    if not reply.turn.continued(Awaits.EMAIL, None):
        return False
    reply.reply_email = reply.turn.reading.mentions.email
    return not reply.turn.topics and reply.phrase("email_saved", {"EMAIL": reply.reply_email})


def _closed_to_the_bot(reply: Reply) -> bool:
    turn = reply.turn
    if turn.live.paused:
        reply.hand_over(Reason.PAUSED)
    elif turn.live.closed_topics.intersection(turn.topics):
        reply.hand_over(Reason.TOPIC_CLOSED)
    return reply.handoff is not None


def _other_language(reply: Reply) -> bool:
    turn = reply.turn
    if not turn.reading.is_foreign or turn.continues:
        return False
    titles = [language.title for language in turn.book.languages.values()]
    reply.offer_person()
    return reply.phrase("other_language", {"LANGUAGES": format_list(titles, turn.language)})


def _watch_distress(reply: Reply) -> None:
    """A customer at the edge is answered first. With no answer, or no relief, a person comes."""
    turn, emotion = reply.turn, reply.turn.emotion
    points = DISTRESS_POINTS.get(emotion, 0)
    distress = turn.state.pressure.distress + points if points else max(0, turn.state.pressure.distress - 1)
    reply.state.pressure.distress = distress
    is_answered = bool(turn.topics) and all(turn.kind(topic) is TopicKind.ORDINARY for topic in turn.topics)
    is_helped = is_answered or bool(turn.reading.passages)
    if reply.handoff or turn.live.status is Status.WAITING:
        return
    is_at_edge, is_rising = emotion is Emotion.DISTRESSED, bool(points) and distress >= DISTRESS_LIMIT
    if (is_at_edge and is_rising) or ((is_at_edge or is_rising) and not is_helped):
        if not is_helped:
            reply.answers.clear()
        reply.phrase("handoff_distress")
        reply.hand_over(Reason.DISTRESS)
    elif is_at_edge or is_rising:
        reply.offer_person()
