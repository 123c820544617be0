"""The steps of an operation: its record, its items, its conditions, its arguments, and then the proposal."""

from routing.gate.cases import is_too_early_or_void
from routing.gate.events import Reason
from routing.gate.facts import say_facts_asked_too
from routing.gate.intake import take_in
from routing.gate.operations.conditions import may_allow, ruling
from routing.gate.operations.form import Form
from routing.gate.operations.proposing import propose, withdraw
from routing.gate.orders import ask_for_order
from routing.gate.record_wording import say_stage
from routing.gate.reply import Reply
from routing.gate.tickets import ticket_meant
from routing.gate.turn import Turn
from routing.rulebook.schema import ConditionRow, QuestionKind, Route, Sequel, Tool
from routing.state import Awaits, Item, Pending
from routing.tools.types import Found
from routing.triage.reading import Act


def carry_operation(reply: Reply, topic: str, route: Route, found: Found) -> bool:
    """False where the route's table or its intake is to answer instead."""
    turn, is_begun = reply.turn, reply.turn.continued(Awaits.OPERATION, topic)
    if not (pending := _pending(turn, topic, route)):
        return False
    if turn.reading.waiting is not None:
        reply.state.requests = turn.reading.waiting
    if turn.does(Act.WITHDRAWS) and not turn.does(Act.CONFIRMS) and turn.continues:
        return bool(is_begun) and withdraw(reply)
    if len(reply.state.requests) > len(turn.state.requests):
        reply.phrase("operation_one_at_a_time")
    form = Form(turn, pending, found.orders[0] if found.orders and turn.order_number else None)
    if not is_begun and turn.does(Act.FOLLOWS_UP) and ticket_meant(reply, topic, form.order):
        return False
    if Tool.ORDER_STATUS in turn.tools(topic) and not form.order:
        fitting = [order for order in found.orders if may_allow(turn, form.operation, order)]
        if len(fitting) == 1 and not turn.does(Act.ASKS):
            form.order, reply.state.order.number = fitting[0], fitting[0].number
        elif fitting or not route.intake:
            form.take_answers()
            form.change(question="", choices={}, is_proposed=False)
            ask_for_order(reply, form.pending, fitting, found)
            return True
        else:
            # The intake asks for the record, and ends in a plain ticket if it is never proven.
            return False
    reply.used("operations", pending.operation)
    # Begun anew, it no longer waits.
    own = (pending.operation, form.order.number if form.order else "")
    reply.state.requests = tuple(
        each for each in reply.state.requests if (each.operation, each.order_number) != own
    )
    form.take_answers()
    say_facts_asked_too(reply, route)
    if _has_items(reply, form) and _is_allowed(reply, form, route, found) and _has_arguments(reply, form):
        propose(reply, form, route)
    return True


def _pending(turn: Turn, topic: str, route: Route) -> Pending | None:
    """A route with a table only offers its operations, and the customer begins one."""
    if begun := turn.continued(Awaits.OPERATION, topic):
        return begun if begun.operation in turn.operations(topic) else None
    if route.condition_table or route.operation not in turn.operations(topic):
        return None
    held = (turn.continues, turn.state.parked, turn.state.pending)
    intake = next(
        (each for each in held if each and (each.awaits, each.topic) == (Awaits.INTAKE, topic)), None
    )
    # An intake keeps whatever was typed. An operation takes only options.
    options = {
        key: answer
        for key, answer in (intake.answers if intake else {}).items()
        if answer in (option.key for option in turn.book.questions[key].options)
    }
    request = intake.request if intake else turn.reading.note
    return Pending(
        awaits=Awaits.OPERATION,
        topic=topic,
        operation=route.operation or "",
        answers=options,
        request=request,
    )


def _has_items(reply: Reply, form: Form) -> bool:
    key = form.items_question
    wants_more = form.pending.is_proposed and form.turn.does(Act.ADDS) and form.turn.does(Act.CHOOSES)
    if key and (wants_more or all(item.line is None for item in form.pending.items)):
        _ask(reply, form, key)
        return False
    return True


def _is_allowed(reply: Reply, form: Form, route: Route, found: Found) -> bool:
    """Each item is judged on its own. One that is refused is left out, and the rest go on."""
    turn, order, operation = reply.turn, form.order, form.operation
    if order and is_too_early_or_void(turn, turn.book.table_of(operation), order):
        say_stage(reply, order)
        reply.offer_person()
        return False
    items, allowed = form.pending.items, []
    rulings = [
        (item, ruling(turn, operation, order, item, form.pending.answers)) for item in items or (None,)
    ]
    for item, row in rulings:
        if isinstance(row, str):
            _ask(reply, form, row, item)
            return False
    for item, row in rulings:
        assert not isinstance(row, str)
        if row is None or row.then is Sequel.TICKET:
            _leave_to_a_person(reply, form, route, found, row)
            return False
        if row.then is Sequel.OPERATION:
            allowed.append(item)
        else:
            _refuse(reply, form, row, item)
    form.change(items=tuple(filter(None, allowed)))
    return bool(allowed) and not reply.handoff


def _refuse(reply: Reply, form: Form, row: ConditionRow, item: Item | None) -> None:
    if form.order and not item:
        say_stage(reply, form.order)
    reply.add(f"{item.label if item else ''} {reply.wordings.first(row.wording)}".strip())
    if row.handoff_team:
        reply.hand_over(Reason.ROUTE, row.handoff_team)
    reply.offer_person()


def _leave_to_a_person(
    reply: Reply, form: Form, route: Route, found: Found, row: ConditionRow | None
) -> None:
    turn, topic = reply.turn, form.pending.topic or ""
    if row:
        reply.say(row.wording, once=True)
    if Tool.CREATE_TICKET not in turn.tools(topic):
        reply.hand_over(Reason.ROUTE, route.handoff_team)
        return
    begun = Pending(
        awaits=Awaits.INTAKE, topic=topic, answers=form.pending.answers, request=form.pending.request
    )
    take_in(reply, topic, route, found, turn.continued(Awaits.INTAKE, topic) or begun)


def _has_arguments(reply: Reply, form: Form) -> bool:
    for key in form.operation.arguments:
        is_of_each = form.kind(key) is QuestionKind.VARIANT
        for item in form.pending.items if is_of_each else (None,):
            answer, choices = (item or form.pending).answers.get(key), form.choices(key, item)
            is_free = choices is None or form.kind(key) is QuestionKind.TEXT
            if form.kind(key) is QuestionKind.LISTED and choices and len(choices) == 1:
                # The proposal shows it, so there is nothing to ask.
                form.change(answers=form.pending.answers | dict.fromkeys([key], *choices))
            elif not (
                key == form.items_question or (answer and (is_free or answer in (choices or {}).values()))
            ):
                _ask(reply, form, key, item)
                return False
    return True


def _ask(reply: Reply, form: Form, key: str, item: Item | None = None) -> None:
    turn, before, choices = reply.turn, form.pending, form.choices(key, item)
    if choices == {}:
        reply.add(f"{item.label if item else ''} {reply.label('operation_no_choice')}".strip())
        reply.hand_over(Reason.ROUTE)
        return
    if choices and key == form.items_question and len(choices) > 1:
        choices[reply.label("operation_all_items")] = ",".join(choices.values())
    place = before.items.index(item) if item else len(before.items)
    answers = {name: answer for name, answer in before.answers.items() if name != key}
    is_stuck = (before.question, before.item) == (key, place) and not turn.does(Act.ASKS)
    if turn.reading.waiting:
        reply.add(f"{turn.request_button(before)}:")
    if item and form.kind(key) is QuestionKind.VARIANT and (labels := form.sold_out(item)):
        reply.add(f"{' / '.join(labels)} — {reply.label('product_out_of_stock')}.")
    form.change(item=place, answers=answers, is_proposed=False)
    reply.ask(form.pending, key, choices)
    if is_stuck:
        reply.count_miss(Reason.NOT_UNDERSTOOD)
    elif (before.question, before.item) == (key, place):
        reply.offer_person()
