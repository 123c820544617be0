"""Requests are proposed one at a time. The others wait, and none is forgotten."""

from routing.gate.operations.proposing import ask_to_confirm
from routing.gate.reply import Reply
from routing.state import Awaits
from routing.triage.reading import Act


def resume_operation(reply: Reply) -> None:
    """After a change of subject the bot comes back to it once. Then it waits its turn, with its ticket."""
    turn, before = reply.turn, reply.turn.state.pending
    if not before or before.awaits is not Awaits.OPERATION or turn.continues:
        return
    reply.pending = None if reply.pending == before else reply.pending
    # "Just cancel it" takes the place of a new address for the same record.
    is_replaced = (
        reply.pending and reply.pending.operation and reply.state.order.number == turn.state.order.number
    )
    if is_replaced or before.topic in turn.topics or not (before.question or before.is_proposed):
        return
    reply.slot = "REQUEST"
    if _is_busy(reply) or reply.ticket or not reply.phrase("intake_resume", once=True):
        reply.state.requests = (before.put_aside(turn.state.order.number), *reply.state.requests)
        return
    reply.state.topic = before.topic
    reply.state.order.number, reply.state.order.kind = turn.state.order.number, turn.state.order.kind
    if before.is_proposed:
        ask_to_confirm(reply, before)
    else:
        reply.ask(before, before.question, before.choices)


def offer_next_request(reply: Reply) -> None:
    turn, waiting = reply.turn, reply.state.requests
    if waiting and not (_is_busy(reply) or turn.does(Act.LEAVES)):
        reply.slot = "REQUEST"
        is_its_turn = turn.continues and turn.continues.awaits is Awaits.OPERATION
        reply.phrase("also_asked", once=not is_its_turn)
        reply.choices = (turn.request_button(waiting[0]), reply.label("operation_no"), *reply.choices)


def _is_busy(reply: Reply) -> bool:
    return bool(reply.handoff or (reply.pending and reply.pending.needs_answer))
