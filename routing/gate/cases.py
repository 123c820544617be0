"""What is known of the customer's own case: from the Reading, their order and the catalogue."""

from routing.gate.turn import Turn
from routing.rulebook.conditions import lies_within
from routing.rulebook.schema import OrderField, QuestionKind
from routing.state import Awaits, Pending
from routing.tools.types import Found


def told_case(turn: Turn, topic: str, found: Found) -> Pending:
    """What the customer has said of this case so far. Their latest word counts."""
    told, pending = turn.reading.case, turn.continued(Awaits.CONDITION, topic)
    if told.is_new or not pending:
        pending = Pending(awaits=Awaits.CONDITION, topic=topic)
    known = found.options | pending.answers
    answers = {key: value for key, value in known.items() if key in turn.questions(topic)}
    for key, value in turn.values_for(topic).items():
        is_looser = _is_days(turn, key) and key in answers and lies_within(answers[key], value)
        if not is_looser and not (key == pending.question and key in pending.answers):
            answers[key] = value
    named_order = turn.order_number if turn.order_number == turn.reading.mentions.order_number else ""
    case = {"answers": answers, "order_number": named_order or pending.order_number, "request": told.note}
    return pending.model_copy(update={"question": "", "choices": {}, **case})


def on_file(turn: Turn, topic: str, case: Pending, found: Found) -> dict[str, str]:
    """What the verified order says. One from earlier in the dialogue says nothing of a different purchase."""
    if not (found.orders and turn.order_number):
        return {}
    order = found.orders[0]
    values = {key: order.options[key] for key in turn.questions(topic) if key in order.options}
    for key in turn.questions(topic):
        if turn.book.questions[key].order_field is OrderField.DAYS_SINCE_DELIVERY and order.delivered_on:
            values[key] = str(max(0, (turn.today - order.delivered_on).days))
    holds_goods = not order.items or turn.reading.case.goods <= order.goods
    agrees = all(
        lies_within(value, case.answers[key]) if _is_days(turn, key) else value == case.answers[key]
        for key, value in values.items()
        if key in case.answers
    )
    return values if (agrees and holds_goods) or case.order_number else {}


def _is_days(turn: Turn, key: str) -> bool:
    return turn.book.questions[key].kind is QuestionKind.DAYS
