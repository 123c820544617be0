"""How a ticket from another conversation stands, for whoever can prove that it is theirs."""

from routing.gate.events import EventKind, Reason
from routing.gate.lookups import ORDER_TRIES
from routing.gate.orders import admit_failure
from routing.gate.reply import Reply
from routing.state import Awaits, Pending
from routing.tools.types import Found


def answer_earlier_ticket(reply: Reply, found: Found) -> bool:
    turn, number = reply.turn, str(reply.turn.reading.ticket_number or "")
    if not number:
        return False
    if found.failed:
        admit_failure(reply)
    elif found.is_locked:
        reply.phrase("record_locked")
        reply.offer_person()
    elif found.is_ticket_open is not None:
        reply.phrase(
            "request_open" if found.is_ticket_open else "request_resolved", {"TICKET_NUMBER": number}
        )
        reply.offer_person()
    elif turn.state.order.misses + len(turn.contacts) >= ORDER_TRIES:
        reply.hand_over(Reason.ORDER_TRIES)
    else:
        reply.phrase("request_not_found" if turn.contacts else "request_ask_contact")
        reply.await_answer(Pending(awaits=Awaits.TICKET, request=number))
        reply.offer_person()
    if turn.contacts and found.is_ticket_open is None and not (found.failed or found.is_locked):
        reply.event(EventKind.ORDER_MISS)
        reply.state.order.misses += len(turn.contacts)
    return True
