"""An alarm, a caution, and the customer's word that nobody is hurt."""

from policies.schema import Harm
from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.routes import enter_route
from routing.rulebook.schema import TopicKind, VoiceMode
from routing.state import Status
from routing.triage.reading import Act, Certainty
from routing.triage.result import Danger


def answer_harm(reply: Reply) -> bool:
    turn, reading = reply.turn, reply.turn.reading
    if turn.harm is Harm.NONE:
        return False
    reply.event(EventKind.HARM, turn.harm)
    route = enter_route(reply, next(iter(turn.topics), None))
    is_silent = not turn.harm.is_danger and turn.live.status is Status.OPERATOR
    has_own_contact = turn.harm.is_danger and reading.danger is not Danger.ACCIDENT
    if not (has_own_contact and reply.phrase(f"danger_{reading.danger}")) and route and not is_silent:
        reply.say(route.wording)
    if turn.harm.is_danger and turn.live.is_journaled:
        reply.phrase("danger_passed_on")
        if not has_own_contact and turn.live.status is not Status.OPERATOR:
            reply.offer("choice_all_clear")
    if turn.harm.is_danger:
        # "What now?" no longer carries on the last topic.
        reply.state.in_danger, reply.state.topic = True, None
    reason = Reason.DANGER if turn.harm.is_danger else Reason.PAST_HARM
    reply.hand_over(reason, route.handoff_team if route else None)
    return True


def hear_all_clear(reply: Reply) -> bool:
    """Whether that is the whole message. The report stays in the queue: a hazard may have hurt nobody yet."""
    turn = reply.turn
    if not turn.does(Act.GIVES_ALL_CLEAR):
        return False
    if turn.state.in_danger:
        reply.event(EventKind.ALL_CLEAR)
        reply.state.in_danger = False
    is_request = turn.is_likely and any(turn.kind(key) is TopicKind.ORDINARY for key in turn.topics)
    names_an_answer = turn.reading.passages or turn.reading.has_likely_offer
    if is_request or names_an_answer or turn.does(Act.ASKS) or turn.continues:
        return False
    reply.pending = turn.state.pending
    return reply.phrase("all_clear")


def still_in_danger(reply: Reply) -> bool:
    """Until a person joins, "what do I do?" is about the danger. And no form is begun."""
    turn = reply.turn
    # "Nobody has come" is about the danger too, however much it sounds like a late parcel.
    is_request = turn.does(Act.ASKS, Act.CHOOSES) or turn.reading.mentions.order_number
    is_sure = turn.reading.certainty is Certainty.SURE and not any(map(turn.takes_request, turn.topics))
    if not reply.state.in_danger or (is_request and is_sure and not turn.does(Act.LEANS)):
        return False
    reply.offer("choice_all_clear")
    return reply.phrase("danger_waiting")


def add_caution(reply: Reply) -> None:
    """After the ordinary answer: whom to call, and a button that raises the alarm."""
    turn = reply.turn
    if not turn.reading.is_caution:
        return
    reply.event(EventKind.CAUTION)
    if turn.live.status is Status.OPERATOR:
        return
    reply.slot = "CAUTION"
    reply.limit_mode(VoiceMode.APPROVED)
    reply.phrase("caution")
    reply.offer("choice_danger")
    if reply.is_withheld:
        reply.phrase("caution_no_offers")
        reply.offer("choice_all_clear")
