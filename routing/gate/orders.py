"""Answers about an order, for its owner only."""

from language.cues import is_question
from language.formats import format_day, format_list
from routing.gate.brief import EventKind, Reason
from routing.gate.context import Turn
from routing.gate.lookups import ORDER_TRIES, name_lookups
from routing.gate.reply import Reply
from routing.gate.state import Awaits, Pending
from routing.gate.tickets import open_ticket
from routing.tools.types import Found, OrderLookup, PublicOrder

ON_ITS_WAY = ("processing", "shipped")


def count_order_miss(reply: Reply, found: Found) -> None:
    """Wherever a number and a contact are tried, a miss counts, so no route is a way to guess freely."""
    turn, state = reply.turn, reply.turn.state
    reply.remember(
        order_number=turn.order_number, contact=found.proven_contact or next(iter(turn.contacts), "")
    )
    if found.proven_contact:
        reply.remember(proven_contact=found.proven_contact)
    tries = sum(len(lookup.contacts) for lookup in name_lookups(turn) if isinstance(lookup, OrderLookup))
    if tries and not (found.orders or found.failed):
        reply.event(EventKind.ORDER_MISS)
        reply.remember(order_misses=state.order_misses + tries, missed_order=turn.proof_mark)


def is_late(turn: Turn, order: PublicOrder) -> bool:
    return order.stage in ON_ITS_WAY and order.promised_on is not None and order.promised_on < turn.today


def answer_order_status(reply: Reply, topic: str, found: Found) -> None:
    turn = reply.turn
    open_orders = [order for order in found.orders if order.stage in (*ON_ITS_WAY, "ready")]
    orders = open_orders or list(found.orders[:1])
    missed = bool(turn.order_number and turn.contacts and not orders)
    if len(orders) == 1:
        _report(reply, topic, orders[0])
    elif orders:
        reply.phrase("order_choose")
        choices = {f"#{order.number}": order.number for order in orders}
        reply.await_answer(Pending(awaits=Awaits.ORDER, topic=topic, choices=choices))
    elif turn.state.order_misses + missed >= ORDER_TRIES:
        reply.phrase("order_not_found", once=True)
        reply.hand_over(Reason.ORDER_TRIES)
    else:
        needed = "contact" if turn.order_number else "number" if turn.contacts else "both"
        if reply.phrase("order_not_found" if missed else f"order_ask_{needed}", once=True):
            reply.await_answer(Pending(awaits=Awaits.ORDER, topic=topic))
        else:
            # Asked in every way on file, and the customer still cannot give it.
            reply.hand_over(Reason.ORDER_TRIES)


def _report(reply: Reply, topic: str, order: PublicOrder) -> None:
    language = reply.turn.language
    day = order.delivered_on if order.stage == "delivered" else order.promised_on
    values = {
        "ORDER_NUMBER": order.number,
        "ORDER_ITEMS": format_list(order.items, language),
        "ORDER_DATE": format_day(day, language) if day else "",
        "ORDER_TRACKING": order.tracking,
    }
    reply.remember(goods_named=values["ORDER_ITEMS"])
    late = is_late(reply.turn, order)
    phrase = reply.turn.book.phrases["order_late" if late else f"order_{order.stage}"]
    # The alternatives are for missing values, so only the fullest counts as the answer.
    text = reply.wordings.first(phrase.wording, values)
    if not reply.may_say(text):
        if late:
            reply.phrase("order_no_new_date", once=True)
            open_ticket(reply, topic, reply.turn.triage.text, {}, order)
        elif order.stage in ("delivered", "cancelled") and not is_question(reply.turn.triage.text):
            # The record says one thing and the customer another.
            open_ticket(reply, topic, reply.turn.triage.text, {}, order)
        elif not (order.stage in ON_ITS_WAY and reply.phrase("order_expected", values, once=True)):
            reply.have_nothing_new()
        return
    reply.add(text)
    reply.used("phrases", "order_late" if late else f"order_{order.stage}")
    if order.stage in ON_ITS_WAY:
        if not late:
            reply.phrase("order_expected", values)
        reply.phrase("order_tracking", values)
    if late:
        open_ticket(reply, topic, reply.turn.triage.text, {}, order)
