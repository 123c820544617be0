"""The Gate's second half: what is said and done. The first guard that applies settles the message."""

from language.cues import is_question
from language.formats import format_list
from language.words import words
from policies.schema import Emotion, Harm
from routing.gate.answering import answer
from routing.gate.articles import offer_articles, with_named_article
from routing.gate.brief import Decision
from routing.gate.context import Turn
from routing.gate.decision import conclude
from routing.gate.events import EventKind, Reason
from routing.gate.intake import resume_intake
from routing.gate.limits import large_deal, record_attempts, too_many_attempts
from routing.gate.orders import count_order_miss, with_own_order
from routing.gate.own_goods import with_products_found
from routing.gate.reply import Reply
from routing.gate.routes import enter_route
from routing.gate.stop_topics import stop
from routing.rulebook.schema import TopicKind
from routing.state import Awaits, Status
from routing.tools.types import Found
from routing.triage.result import Danger

DISTRESS_POINTS = {Emotion.IRRITATED: 1, Emotion.DISTRESSED: 2}
DISTRESS_LIMIT = 3
FRAGMENT_WORDS = 3


def decide(turn: Turn, found: Found) -> Decision:
    turn, found = with_own_order(turn, found)
    reply = Reply(with_named_article(with_products_found(turn, found), found))
    record_attempts(reply)
    count_order_miss(reply, found)
    is_settled = (
        _harm(reply)
        or turn.live.status is Status.OPERATOR
        or _email_for_reply(reply)
        or _still_in_danger(reply)
        or stop(reply)
        or _chose_person(reply)
        or _closed_to_the_bot(reply)
        or _other_language(reply)
        or too_many_attempts(reply)
        or large_deal(reply, found)
        or _failed_lookup(reply, found)
        or _is_fragment(turn)
        or _meant_for_person(reply)
    )
    if not is_settled:
        answer(reply, found)
        _watch_distress(reply)
        resume_intake(reply)
        offer_articles(reply, found)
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
    reply.remember(in_danger=triage.harm.is_danger or turn.state.in_danger)
    reason = Reason.DANGER if triage.harm.is_danger else Reason.PAST_HARM
    reply.hand_over(reason, route.handoff_team if route else None)
    return True


def _still_in_danger(reply: Reply) -> bool:
    """Until a person joins, "what do I do?" is about the danger. And no form is begun."""
    turn = reply.turn
    is_other_subject = turn.triage.is_sure and not any(map(turn.takes_request, turn.topics))
    return turn.state.in_danger and not is_other_subject and reply.phrase("danger_waiting")


def _chose_person(reply: Reply) -> bool:
    if words(reply.turn.triage.text) == words(reply.label("choice_person")):
        reply.hand_over(Reason.ROUTE)
    return reply.handoff is not None


def _meant_for_person(reply: Reply) -> bool:
    """While a person is awaited, a remark that triage can only guess at is left for them."""
    turn, text = reply.turn, reply.turn.triage.text
    is_understood = turn.is_likely or turn.continues or turn.is_plain_answer or turn.is_follow_up
    is_remark = text and not (is_understood or is_question(text))
    return bool(is_remark and turn.live.status is Status.WAITING and reply.phrase("still_waiting"))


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


def _watch_distress(reply: Reply) -> None:
    """A customer at the edge is answered first. With no answer, or no relief, a person comes."""
    turn, emotion = reply.turn, reply.turn.triage.emotion
    points = DISTRESS_POINTS.get(emotion, 0)
    distress = turn.state.distress + points if points else max(0, turn.state.distress - 1)
    reply.remember(distress=distress)
    is_helped = bool(turn.topics) and all(turn.kind(topic) is TopicKind.ORDINARY for topic in turn.topics)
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
