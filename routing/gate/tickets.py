"""The ticket that an intake or an overdue order ends in."""

from language.formats import format_moment
from routing.gate.events import EventKind, Reason, Ticket
from routing.gate.reply import Reply
from routing.rulebook.hours import local_time, promised_time
from routing.rulebook.schema import Tool
from routing.tools.types import PublicOrder
from routing.triage.reading import Act, Detail


def has_ticket(reply: Reply, topic: str, order: PublicOrder | None) -> bool:
    return _subject(reply, topic, order) in reply.turn.state.tickets.numbers


def open_ticket(
    reply: Reply, topic: str, request: str, form: dict[str, str], order: PublicOrder | None
) -> None:
    turn, book, live = reply.turn, reply.turn.book, reply.turn.live
    subject = _subject(reply, topic, order)
    route = turn.route(topic)
    team = reply.team(route.handoff_team if route else None)
    if subject in turn.state.tickets.numbers:
        number = {"TICKET_NUMBER": str(turn.state.tickets.numbers[subject])}
        if turn.wants(Detail.WHEN) and _say_when_answered(reply):
            return
        if not (reply.phrase("ticket_exists", number, once=True) or _say_when_answered(reply)):
            reply.hand_over(Reason.REPEATED, team)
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
    due = promised_time(book, team, live.now)
    reply.state.tickets.numbers[subject], reply.state.tickets.due = live.ticket_number, due
    when = format_moment(due, local_time(book, live.now), turn.language) if due else ""
    # An order's status, given just before, has named it already.
    about = {"ORDER_NUMBER": order.number} if order and turn.takes_request(topic) else {}
    reply.phrase("ticket_created", {"TICKET_NUMBER": str(live.ticket_number), "WHEN": when} | about)
    reply.ask_for_email()


def answer_about_ticket(reply: Reply) -> bool:
    """False unless the customer asks when their ticket will be answered."""
    return (
        reply.turn.does(Act.FOLLOWS_UP) and reply.turn.wants(Detail.REPLY_TIME) and _say_when_answered(reply)
    )


def _say_when_answered(reply: Reply) -> bool:
    """A time that has passed is not promised again."""
    turn, due = reply.turn, reply.turn.state.tickets.due
    if not (turn.state.tickets.numbers and due and due > turn.live.now):
        return False
    now = local_time(turn.book, turn.live.now)
    when = format_moment(local_time(turn.book, due), now, turn.language)
    number = max(turn.state.tickets.numbers.values())
    return reply.phrase("ticket_due", {"TICKET_NUMBER": str(number), "WHEN": when}, once=True)


def _subject(reply: Reply, topic: str, order: PublicOrder | None) -> str:
    """A number that turns up after the ticket was made without one belongs to that ticket."""
    unnumbered = f"{topic}:"
    if unnumbered in reply.turn.state.tickets.numbers:
        return unnumbered
    return f"{topic}:{order.number if order else reply.turn.order_number}"
