"""What is known of the customer's own case: from the Reading, their order and the catalogue."""

from collections.abc import Collection

from policies.records.schema import Phase
from routing.gate.turn import Turn
from routing.rulebook.conditions import lies_within
from routing.rulebook.schema import ConditionTable, OrderField, QuestionKind
from routing.situation import Situation
from routing.state import Awaits, Item, Pending
from routing.tools.types import Found, PublicOrder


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
    # Once each of several things has its verdict, a correction is about the last.
    items = () if pending.has_verdict else pending.items
    if told.items:
        items = tuple(_with_earlier(turn, item) for item in told.items)
    elif items and pending.question:
        items = with_item(items, pending.item, answers=answers)
    return pending.model_copy(update={"question": "", "choices": {}, "items": items, "operation": "", **case})


def _with_earlier(turn: Turn, item: Item) -> Item:
    """ "The lamp is opened, the shaver is sealed" keeps the days that were told before."""
    before = turn.state.pending
    if not (before and before.question and turn.continues):
        return item
    same = (each.answers for each in before.items if set(each.goods) & set(item.goods))
    earlier = next(same, {} if before.items or turn.reading.case.is_new else before.answers)
    return item.model_copy(update={"answers": earlier | item.answers})


def with_item(items: tuple[Item, ...], place: int, **changes: object) -> tuple[Item, ...]:
    return (*items[:place], items[place].model_copy(update=changes), *items[place + 1 :])


def on_file(turn: Turn, topic: str, case: Pending, goods: Collection[str], found: Found) -> dict[str, str]:
    """What the verified record says. One from earlier in the dialogue says nothing of another purchase."""
    if not (order := record_of(turn, case, goods, found)):
        return {}
    named = [line for line in order.lines if line.goods.intersection(goods) or (line.is_named and not goods)]
    options = order.options | (named[0].options if len(named) == 1 else {})
    values = {key: options[key] for key in turn.questions(topic) if key in options}
    agrees = all(
        lies_within(value, case.answers[key]) if _is_days(turn, key) else value == case.answers[key]
        for key, value in values.items()
        if key in case.answers
    )
    return values if agrees or case.order_number else {}


def record_of(turn: Turn, case: Pending, goods: Collection[str], found: Found) -> PublicOrder | None:
    order = found.orders[0] if found.orders and turn.order_number else None
    holds_goods = order and (not order.items or order.goods.issuperset(goods))
    return order if holds_goods or (case.order_number and not case.items) else None


def is_too_early_or_void(turn: Situation, table: ConditionTable, order: PublicOrder) -> bool:
    """A table that counts days since delivery has no verdict on what was never delivered."""
    fields = {turn.book.questions[key].order_field for key in table.questions}
    is_judged = OrderField.DAYS_SINCE_DELIVERY in fields and OrderField.STAGE not in fields
    return is_judged and order.phase is not Phase.DONE


def _is_days(turn: Turn, key: str) -> bool:
    return turn.book.questions[key].kind is QuestionKind.DAYS
