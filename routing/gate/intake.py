"""Intake: collecting what an operator will need before a ticket is made."""

from routing.gate.facts import say_facts_asked_too
from routing.gate.reply import Reply
from routing.gate.tickets import open_ticket, ticket_meant
from routing.rulebook.schema import Question, QuestionKind, Route
from routing.state import SKIPPED, Awaits, Pending
from routing.tools.types import Found, PublicOrder
from routing.triage.reading import Act


def take_in(reply: Reply, topic: str, route: Route, found: Found, begun: Pending | None = None) -> None:
    turn = reply.turn
    pending = begun or turn.continued(Awaits.INTAKE, topic)
    order = found.orders[0] if found.orders and turn.order_number else None
    if ticket_meant(reply, topic, order):
        if not say_facts_asked_too(reply, route):
            open_ticket(reply, topic, turn.reading.note, {}, order)
        return
    if pending and turn.does(Act.WITHDRAWS):
        reply.phrase("intake_dropped")
        reply.state.topic = None
        return
    pending = pending or _interrupted(reply, topic)
    if not pending:
        reply.say(route.wording, once=True, trim=True)
    if pending or (turn.does(Act.ASKS) and turn.does(Act.ASKS_OPENLY)):
        say_facts_asked_too(reply, route)
    pending = pending or Pending(
        awaits=Awaits.INTAKE, topic=topic, request=turn.reading.note, is_guess=not turn.is_likely
    )
    pending = _with_known_answers(reply, pending, route)
    if turn.does(Act.LEAVES) or not (
        _ask_for_rest_of_order(reply, pending, route) or _ask_next(reply, pending, route)
    ):
        _file(reply, pending, route, order)


def resume_intake(reply: Reply) -> None:
    """A request is not lost to a change of subject: the bot comes back to it once, then files it as it is."""
    turn = reply.turn
    pending = _interrupted(reply)
    route = turn.route(pending.topic) if pending else None
    if not (pending and route):
        return
    reply.state.parked = None
    is_replaced = turn.does(Act.CORRECTS) and any(map(turn.takes_request, turn.topics))
    was_mistaken = pending.is_guess and not pending.answers and (turn.is_likely or turn.does(Act.PROTESTS))
    if pending.topic in turn.topics or is_replaced or was_mistaken:
        return
    if reply.handoff or reply.ticket or (reply.pending and reply.pending.needs_answer):
        reply.state.parked = pending
        return
    reply.slot = "REQUEST"
    pending = _with_known_answers(reply, pending, route)
    may_ask = _next_question(reply, pending, route) and not turn.does(Act.LEAVES)
    if not (may_ask and reply.phrase("intake_resume", once=True) and _ask_next(reply, pending, route)):
        _file(reply, pending, route, None)


def _interrupted(reply: Reply, topic: str | None = None) -> Pending | None:
    turn = reply.turn
    held = (turn.state.parked, None if turn.continues else turn.state.pending)
    forms = (pending for pending in held if pending and pending.awaits is Awaits.INTAKE)
    return next((pending for pending in forms if topic in (None, pending.topic)), None)


def _with_known_answers(reply: Reply, pending: Pending, route: Route) -> Pending:
    turn = reply.turn
    told = turn.values_for(pending.topic) if pending.topic in turn.topics else {}
    answers = pending.answers | told if turn.does(Act.CORRECTS) else told | pending.answers
    for key in route.intake:
        kind = turn.book.questions[key].kind
        if kind is QuestionKind.ORDER and turn.order_number:
            answers[key] = turn.order_number
        elif kind is QuestionKind.PHOTO and reply.state.talk.has_photo:
            answers[key] = "📷"
    return pending.model_copy(update={"answers": answers})


def _ask_for_rest_of_order(reply: Reply, pending: Pending, route: Route) -> bool:
    """With no contact, staff could neither tell whose order it is nor find one that has no number."""
    turn = reply.turn
    key = next((key for key in route.intake if turn.book.questions[key].kind is QuestionKind.ORDER), "")
    if not pending.answers.get(key) or turn.live.customer.sub or pending.asked_for_contact:
        return False
    if not turn.contacts:
        reply.phrase(reply.turn.record_phrase("ask_contact") if turn.order_number else "intake_ask_contact")
    elif turn.order_number or not turn.does(Act.GIVES_DETAILS):
        return False
    else:
        reply.phrase(reply.turn.record_phrase("ask_number"))
    skip = {reply.label("skip"): SKIPPED}
    reply.await_answer(
        pending.model_copy(update={"question": key, "choices": skip, "asked_for_contact": True})
    )
    return True


def _next_question(reply: Reply, pending: Pending, route: Route) -> str | None:
    """A photo alone does not hold up the ticket: it can follow. All that was asked at once is asked once."""
    if pending.is_one_of_several:
        return None
    missing = [key for key in route.intake if key not in pending.answers]
    return None if pending.answers and missing == _photos(reply, missing) else next(iter(missing), None)


def _photos(reply: Reply, keys: list[str]) -> list[str]:
    return [key for key in keys if reply.turn.book.questions[key].kind is QuestionKind.PHOTO]


def _ask_next(reply: Reply, pending: Pending, route: Route) -> bool:
    missing = [key for key in route.intake if key not in pending.answers]
    if (key := _next_question(reply, pending, route)) and not reply.ask_all(pending, missing):
        reply.ask(pending, key, {reply.label("skip"): SKIPPED})
    return key is not None


def _file(reply: Reply, pending: Pending, route: Route, order: PublicOrder | None) -> None:
    questions = reply.turn.book.questions
    form = {
        questions[key].title: _readable(reply, questions[key], answer)
        for key, answer in pending.answers.items()
    }
    # Staff can read in the mail whatever answers the bot could not.
    request = (
        f"{pending.request}\n\n{reply.turn.reading.note}" if pending.is_one_of_several else pending.request
    )
    open_ticket(reply, pending.topic or "", request, form, order)
    for key in _photos(reply, [key for key in route.intake if key not in pending.answers]):
        reply.say(questions[key].wording, once=True)


def _readable(reply: Reply, question: Question, answer: str) -> str:
    titles = {option.key: option.title for option in question.options}
    return titles.get(answer, {}).get(reply.turn.book.business.default_language, answer) or "—"
