"""Intake: collecting what an operator will need, and the ticket that it ends in."""

from language.formats import format_moment
from routing.gate.answers import volunteered
from routing.gate.brief import EventKind, Reason, Ticket
from routing.gate.hours import answer_due, local_time
from routing.gate.reply import Reply
from routing.gate.state import Awaits, Pending
from routing.gate.turn import SKIPPED
from routing.rulebook.schema import Question, QuestionKind, Route, Tool
from routing.tools.types import Found, PublicOrder


def take_in(reply: Reply, topic: str, route: Route, found: Found) -> None:
    turn = reply.turn
    pending = turn.continued(Awaits.INTAKE, topic)
    request = pending.request if pending else turn.triage.text
    answers = dict(pending.answers) if pending else {}
    order = found.orders[0] if found.orders and turn.order_number else None
    if _subject(reply, topic, order) not in turn.state.tickets:
        if not pending:
            reply.say(route.wording, once=True)
        questions = {key: turn.book.questions[key] for key in route.intake}
        for key, question in questions.items():
            known = (
                turn.order_number
                if question.kind is QuestionKind.ORDER
                else volunteered(question, turn.triage)
            )
            if known and key not in answers:
                answers[key] = known
        if missing := next((key for key in questions if key not in answers), None):
            skip = {reply.label("skip"): SKIPPED}
            ask(
                reply,
                Pending(awaits=Awaits.INTAKE, topic=topic, answers=answers, request=request),
                missing,
                skip,
            )
            return
    form = {
        turn.book.questions[key].title: _readable(reply, turn.book.questions[key], answer)
        for key, answer in answers.items()
    }
    open_ticket(reply, topic, request, form, order)


def ask(reply: Reply, pending: Pending, key: str, more_choices: dict[str, str] | None = None) -> None:
    question = reply.turn.book.questions[key]
    choices = {option.title[reply.turn.language]: option.key for option in question.options}
    reply.say(question.wording)
    reply.used("questions", key)
    reply.await_answer(
        pending.model_copy(update={"question": key, "choices": choices | (more_choices or {})})
    )


def open_ticket(
    reply: Reply, topic: str, request: str, form: dict[str, str], order: PublicOrder | None
) -> None:
    turn, book, live = reply.turn, reply.turn.book, reply.turn.live
    subject = _subject(reply, topic, order)
    route = turn.route(topic)
    team = reply.team(route.handoff_team if route else None)
    if subject in turn.state.tickets:
        if not reply.phrase("ticket_exists", {"TICKET_NUMBER": str(turn.state.tickets[subject])}, once=True):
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
        order_verified=order is not None,
        answers=form,
    )
    reply.event(EventKind.TICKET, str(live.ticket_number))
    reply.remember(tickets={**turn.state.tickets, subject: live.ticket_number})
    due = answer_due(book, team, live.now)
    when = format_moment(due, local_time(book, live.now), turn.language) if due else ""
    reply.phrase("ticket_created", {"TICKET_NUMBER": str(live.ticket_number), "WHEN": when})
    reply.ask_for_email()


def _subject(reply: Reply, topic: str, order: PublicOrder | None) -> str:
    return f"{topic}:{order.number if order else reply.turn.order_number}"


def _readable(reply: Reply, question: Question, answer: str) -> str:
    titles = {option.key: option.title for option in question.options}
    return titles.get(answer, {}).get(reply.turn.book.business.default_language, answer) or "—"
