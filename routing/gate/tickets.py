"""The ticket that an intake or an overdue order ends in."""

from language.formats import format_moment
from routing.gate.events import EventKind, Reason, Ticket
from routing.gate.reply import Reply
from routing.rulebook.hours import local_time, promised_time
from routing.rulebook.schema import Tool
from routing.tools.types import PublicOrder
from routing.triage.reading import Act, Detail


def ticket_meant(reply: Reply, topic: str, order: PublicOrder | None) -> int | None:
    """The one that this message belongs to. Once that is resolved, a new request gets a ticket of its own."""
    turn = reply.turn
    number = turn.state.tickets.latest(topic, order.number if order else turn.order_number)
    goes_on = turn.does(Act.FOLLOWS_UP, Act.CORRECTS) and not turn.continues
    return number if goes_on or number not in turn.live.resolved_tickets else None


def open_ticket(
    reply: Reply, topic: str, request: str, form: dict[str, str], order: PublicOrder | None
) -> None:
    turn, live, team = reply.turn, reply.turn.live, _team(reply, topic)
    if number := ticket_meant(reply, topic, order):
        follow_up(reply, number, team)
        return
    if reply.ticket or Tool.CREATE_TICKET not in turn.tools(topic):
        reply.hand_over(Reason.ROUTE, team)
        return
    reply.ticket = Ticket(
        number=live.ticket_number,
        team=team,
        topic=topic,
        request=request,
        order_number=order.number if order else turn.order_number,
        order_verified=order is not None or turn.has_proven_order,
        answers=form,
    )
    reply.event(EventKind.TICKET, str(live.ticket_number))
    reply.state.tickets.numbers[f"{topic}:{reply.ticket.order_number}"] = live.ticket_number
    # An order's status, given just before, has named it already.
    about = {"ORDER_NUMBER": order.number} if order and turn.takes_request(topic) else {}
    reply.phrase("ticket_created", _promise(reply, live.ticket_number, team) | about)
    reply.ask_for_email()


def answer_about_ticket(reply: Reply, topic: str) -> bool:
    """False unless the customer replies to staff's answer, or asks when it will come."""
    turn = reply.turn
    if not turn.does(Act.FOLLOWS_UP):
        return False
    if turn.answered_ticket and turn.answered_ticket == ticket_meant(reply, topic, None):
        follow_up(reply, turn.answered_ticket, _team(reply, topic))
        return True
    return turn.wants(Detail.REPLY_TIME) and _say_when_answered(reply)


def hear_second_thoughts(reply: Reply) -> bool:
    """Staff already have the request, so they must hear that it was not meant."""
    turn, topic = reply.turn, reply.turn.state.topic or ""
    is_filed = turn.takes_request(topic) and not turn.continues
    has_doubts = turn.does(Act.WITHDRAWS, Act.PROTESTS) and topic not in turn.topics
    if is_filed and has_doubts and (number := ticket_meant(reply, topic, None)):
        follow_up(reply, number, _team(reply, topic))
        return not (turn.does(Act.PROTESTS) or turn.topics or turn.reading.passages)
    return False


def follow_up(reply: Reply, number: int, team: str) -> None:
    if reply.turn.wants(Detail.WHEN) and _say_when_answered(reply):
        return
    reply.event(EventKind.TICKET_FOLLOW_UP, str(number))
    if reply.turn.does(Act.ASKS) and not reply.answers:
        reply.phrase("dont_know")
    if number in reply.turn.live.resolved_tickets:
        reply.phrase("ticket_reopened", _promise(reply, number, team))
    elif not (
        reply.phrase("ticket_exists", {"TICKET_NUMBER": str(number)}, once=True) or _say_when_answered(reply)
    ):
        reply.hand_over(Reason.REPEATED, team)


def _say_when_answered(reply: Reply) -> bool:
    """A time that has passed is not promised again, nor an answer that has been given."""
    turn, due = reply.turn, reply.turn.state.tickets.due
    still_open = set(turn.state.tickets.numbers.values()).difference(turn.live.resolved_tickets)
    if not (still_open and due and due > turn.live.now) or turn.answered_ticket:
        return False
    return reply.phrase("ticket_due", _slots(reply, max(still_open)), once=True)


def _promise(reply: Reply, number: int, team: str) -> dict[str, str]:
    reply.state.tickets.due = promised_time(reply.turn.book, team, reply.turn.live.now)
    return _slots(reply, number)


def _slots(reply: Reply, number: int) -> dict[str, str]:
    turn, due = reply.turn, reply.state.tickets.due
    when = format_moment(local_time(turn.book, due), turn.live.now, turn.language) if due else ""
    return {"TICKET_NUMBER": str(number), "WHEN": when}


def _team(reply: Reply, topic: str) -> str:
    route = reply.turn.route(topic)
    return reply.team(route.handoff_team if route else None)
