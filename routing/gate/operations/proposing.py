"""The proposal: shown, confirmed or withdrawn. It has a ticket from the start, so no request is lost."""

from datetime import date
from decimal import Decimal

from language.formats import format_day, format_list, format_money
from routing.gate.events import EventKind, Reason, Ticket
from routing.gate.operations.conditions import other_variants
from routing.gate.operations.form import Form
from routing.gate.operations.terms import ProposalStep, Step, Terms
from routing.gate.record_wording import record_values
from routing.gate.reply import Reply
from routing.gate.tickets import follow_up
from routing.rulebook.hours import promised_time
from routing.rulebook.schema import QuestionKind, Route, VoiceMode
from routing.rulebook.slots import slot_for
from routing.state import Awaits, Item, LastProposal, Pending
from routing.tools.types import PublicOrder
from routing.triage.reading import Act

YES, NO, ADD = "yes", "no", "add"
KEPT_CONFIRMED = 10


def propose(reply: Reply, form: Form, route: Route) -> None:
    turn, last, topic = reply.turn, reply.turn.state.proposal, form.pending.topic or ""
    said = {key: _in_words(form, key) for key in form.operation.arguments}
    terms = _terms(reply, form, {slot_for(key): text for key, text in said.items()})
    is_same = (last.topic, last.summary) == (topic, terms.summary)
    reply.limit_mode(VoiceMode.APPROVED)
    if not (terms.summary and terms.result) or reply.ticket or reply.proposal:
        reply.hand_over(Reason.ROUTE, route.handoff_team)
    elif is_same and last.is_confirmed and last.ticket in turn.live.undecided:
        follow_up(reply, last.ticket, reply.team(route.handoff_team))
    elif is_same and form.pending.is_proposed and turn.does(Act.CONFIRMS):
        _confirm(reply, form, route, terms)
    else:
        is_taken = last.is_confirmed or any(each.ticket == last.ticket for each in reply.state.requests)
        revised = last.ticket if last.topic == topic and not is_taken else 0
        number = form.pending.ticket or revised or _open_ticket(reply, form, route)
        titled = {turn.book.questions[key].title: text for key, text in said.items()}
        reply.proposal = ProposalStep(step=Step.PROPOSE, ticket=number, terms=terms, form=titled)
        reply.state.proposal = LastProposal(ticket=number, topic=topic, summary=terms.summary)
        choices = {reply.label("operation_yes"): YES, reply.label("operation_no"): NO}
        if form.items_question and form.choices(form.items_question):
            choices[reply.label("operation_add_item")] = ADD
        is_stuck = is_same and form.pending.is_proposed and not turn.does(Act.ASKS)
        form.change(question="", choices=choices, is_proposed=True, ticket=number)
        ask_to_confirm(reply, form.pending)
        if is_stuck:
            reply.offer_person()


def ask_to_confirm(reply: Reply, pending: Pending) -> None:
    reply.phrase("operation_confirm", {"PROPOSAL": reply.state.proposal.summary})
    reply.await_answer(pending)


def withdraw(reply: Reply) -> bool:
    last, pending = reply.turn.state.proposal, reply.turn.continues
    if ticket := pending.ticket if pending else last.ticket:
        reply.proposal = ProposalStep(step=Step.WITHDRAW, ticket=ticket)
        numbers = reply.state.tickets.numbers
        reply.state.tickets.numbers = {key: each for key, each in numbers.items() if each != ticket}
        reply.state.proposal = LastProposal() if ticket == last.ticket else last
        reply.state.confirmed = tuple(each for each in reply.state.confirmed if each.ticket != ticket)
    request = pending or next((each for each in reply.turn.state.confirmed if each.ticket == ticket), None)
    if request and request.order_number:
        reply.add(f"{reply.turn.request_button(request)}:")
    reply.state.topic = None
    return reply.phrase("operation_withdrawn")


def hear_change_of_mind(reply: Reply) -> bool:
    """ "Actually, keep it" takes back a confirmed proposal that nobody has decided yet."""
    turn, pending = reply.turn, reply.turn.state.pending
    is_in_form = pending and pending.awaits in (Awaits.OPERATION, Awaits.INTAKE)
    is_last_subject = turn.state.topic == turn.state.proposal.topic and not (is_in_form or turn.continues)
    is_undecided = turn.state.proposal.ticket in turn.live.undecided
    return turn.does(Act.WITHDRAWS) and is_undecided and is_last_subject and withdraw(reply)


def _confirm(reply: Reply, form: Form, route: Route, terms: Terms) -> None:
    turn, last = reply.turn, reply.state.proposal
    is_unattended = form.operation.runs_unattended and form.order is not None
    reply.proposal = ProposalStep(
        step=Step.CONFIRM, ticket=last.ticket, terms=terms, runs_unattended=is_unattended
    )
    last.is_confirmed = True
    reply.state.confirmed = (*reply.state.confirmed, form.pending.put_aside(terms.number))[-KEPT_CONFIRMED:]
    tickets = reply.state.tickets
    tickets.numbers[f"{last.topic}:{terms.number}"] = last.ticket
    tickets.due = promised_time(turn.book, reply.team(route.handoff_team), turn.live.now)
    if is_unattended:
        reply.phrase("operation_under_way")
    else:
        reply.phrase("operation_awaits_approval", {"TICKET_NUMBER": str(last.ticket)})
        reply.ask_for_email()


def _open_ticket(reply: Reply, form: Form, route: Route) -> int:
    number = reply.turn.live.ticket_number
    reply.ticket = Ticket(
        number=number,
        team=reply.team(route.handoff_team),
        topic=form.pending.topic or "",
        request=form.pending.request,
        order_number=form.order.number if form.order else "",
        order_verified=form.order is not None,
    )
    reply.event(EventKind.TICKET, str(number))
    return number


def _terms(reply: Reply, form: Form, values: dict[str, str]) -> Terms:
    turn, order, proof = reply.turn, form.order, reply.state.order
    values = (record_values(turn, order) | _sums(form, order) if order else {}) | values
    return Terms(
        operation=form.pending.operation,
        kind=order.kind if order else "",
        number=order.number if order else "",
        contact=proof.proven_contact if order and order.number == proof.proven_number else "",
        answers=form.pending.answers,
        items=form.pending.items,
        day=turn.today,
        language=turn.language,
        summary=reply.wordings.steady(form.operation.wording, values),
        result=reply.wordings.steady(form.operation.result, values),
    )


def _sums(form: Form, order: PublicOrder) -> dict[str, str]:
    """What the items cost, and what their new variants do. Neither is said with a price missing."""
    items = form.pending.items
    lines = [order.lines[item.line] for item in items if item.line is not None] or order.lines
    prices = {
        "ITEMS_PRICE": [line.price * (line.quantity or 1) for line in lines if line.price is not None],
        "NEW_PRICE": [
            variant.price * (item.quantity or 1)
            for item in items
            for variant in other_variants(order, item)
            if variant.sku in item.answers.values()
        ],
    }
    currency, language = form.turn.book.business.currency, form.turn.language
    return {
        slot: format_money(sum(each, Decimal(0)), currency, language)
        for slot, each in prices.items()
        if each and len(each) == len(lines)
    }


def _in_words(form: Form, key: str) -> str:
    language, items, answer = form.turn.language, form.pending.items, form.pending.answers.get(key, "")
    match form.kind(key):
        case QuestionKind.ITEMS:
            return format_list(map(_counted, items), language)
        case QuestionKind.VARIANT:
            chosen = (
                {sku: label for label, sku in (form.choices(key, item) or {}).items()}[item.answers[key]]
                for item in items
            )
            return "; ".join(chosen)
        case QuestionKind.DATE:
            return format_day(date.fromisoformat(answer), language)
    titles = {option.key: option.title[language] for option in form.turn.book.questions[key].options}
    return titles.get(answer, answer)


def _counted(item: Item) -> str:
    return item.name if item.quantity in (None, 1) else f"{item.quantity} × {item.name}"
