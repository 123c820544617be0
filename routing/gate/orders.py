"""Answers about an order, for its owner only."""

from dataclasses import replace

from language.formats import format_day, format_list
from routing.gate.events import EventKind, Reason
from routing.gate.facts import say_facts_asked_too
from routing.gate.lookups import ORDER_TRIES, name_lookups
from routing.gate.reply import Reply
from routing.gate.tickets import open_ticket
from routing.gate.turn import Turn
from routing.rulebook.schema import Route
from routing.state import Awaits, Pending
from routing.tools.types import Found, OrderLookup, PublicOrder
from routing.triage.reading import Act, Detail

ON_ITS_WAY = ("processing", "shipped")


def count_order_miss(reply: Reply, found: Found) -> None:
    """Wherever a number and a contact are tried, a miss counts, so no route is a way to guess freely."""
    turn, proof = reply.turn, reply.state.order
    proof.number = turn.order_number
    proof.contact = (
        found.proven_contact if found.proven_contact in turn.contacts else next(iter(turn.contacts), "")
    )
    if found.proven_contact:
        proof.number = proof.proven_number = found.orders[0].number
        proof.proven_contact = found.proven_contact
    tries = sum(len(lookup.contacts) for lookup in name_lookups(turn) if isinstance(lookup, OrderLookup))
    if tries and not (found.orders or found.failed):
        reply.event(EventKind.ORDER_MISS)
        proof.misses, proof.missed = proof.misses + tries, turn.proof_mark
        if turn.has_proven_order:
            # The shop has changed its record, so the proof is asked for anew.
            proof.proven_number = ""


def with_own_order(turn: Turn, found: Found) -> tuple[Turn, Found]:
    """Among a signed-in customer's orders, the one that holds the goods they name, or their only one."""
    if turn.order_number or not found.orders:
        return turn, found
    named = turn.reading.case.goods
    orders = [order for order in found.orders if order.is_named] or [
        order for order in found.orders if named and named <= order.goods
    ]
    # Being the only order is too little for a verdict (it may be a gift), and for "can orders be cancelled?".
    if not (orders or named or turn.does(Act.ASKS) or any(map(turn.table, turn.topics))):
        orders = list(found.orders)
    if len(orders) != 1:
        return turn, found
    reading = turn.reading.model_copy(update={"order_number": orders[0].number})
    return replace(turn, reading=reading), found.model_copy(update={"orders": tuple(orders)})


def is_late(turn: Turn, order: PublicOrder) -> bool:
    return order.stage in ON_ITS_WAY and order.promised_on is not None and order.promised_on < turn.today


def answer_order_status(reply: Reply, topic: str, route: Route, found: Found) -> None:
    turn = reply.turn
    open_orders = [order for order in found.orders if order.stage in (*ON_ITS_WAY, "ready")]
    orders = open_orders or list(found.orders[:1])
    missed = bool(turn.order_number and turn.contacts and not orders)
    pending = Pending(awaits=Awaits.ORDER, topic=topic, denies_receipt=_says_it_never_came(turn))
    if len(orders) == 1:
        _report(reply, topic, route, orders[0])
    elif orders:
        reply.phrase("order_choose")
        choices = {f"#{order.number}": order.number for order in orders}
        reply.await_answer(pending.model_copy(update={"choices": choices}))
    elif turn.state.order.misses + missed >= ORDER_TRIES:
        reply.phrase("order_not_found", once=True)
        reply.hand_over(Reason.ORDER_TRIES)
    else:
        needed = "contact" if turn.order_number else "number" if turn.contacts else "both"
        if reply.phrase("order_not_found" if missed else f"order_ask_{needed}", once=True):
            reply.await_answer(pending)
        else:
            # Asked in every way on file, and the customer still cannot give it.
            reply.hand_over(Reason.ORDER_TRIES)


def _report(reply: Reply, topic: str, route: Route, order: PublicOrder) -> None:
    turn = reply.turn
    day = order.delivered_on if order.stage == "delivered" else order.promised_on
    values = {
        "ORDER_NUMBER": order.number,
        "ORDER_ITEMS": format_list(order.items, turn.language),
        "ORDER_DATE": format_day(day, turn.language) if day else "",
        "ORDER_TRACKING": order.tracking,
    }
    reply.state.goods.named, reply.state.order.number = values["ORDER_ITEMS"], order.number
    late = is_late(turn, order)
    key = "order_late" if late else f"order_{order.stage}"
    # The alternatives are for missing values, so only the fullest counts as the answer.
    text = reply.wordings.first(turn.book.phrases[key].wording, values)
    if not reply.is_new(text) and _answer_again(reply, topic, route, order, values):
        return
    reply.add(text)
    reply.used("phrases", key)
    if order.stage in ON_ITS_WAY and not late:
        reply.phrase("order_expected", values)
    if turn.wants(Detail.TRACKING) and not order.tracking:
        reply.phrase("order_no_tracking")
    elif order.stage in ON_ITS_WAY:
        reply.phrase("order_tracking", values)
    if late or (order.stage == "delivered" and _says_it_never_came(turn)):
        open_ticket(reply, topic, turn.reading.note, {}, order)
    elif turn.continues:
        say_facts_asked_too(reply, route)


def _says_it_never_came(turn: Turn) -> bool:
    """In this message, or in the one that the order's details were asked for."""
    return turn.wants(Detail.NOT_RECEIVED) or bool(turn.continues and turn.continues.denies_receipt)


def _answer_again(reply: Reply, topic: str, route: Route, order: PublicOrder, values: dict[str, str]) -> bool:
    """The customer has heard the status, so this asks for one detail of it, or disputes it."""
    text = reply.turn.reading.note
    if reply.turn.wants(Detail.TRACKING):
        reply.phrase("order_tracking" if order.tracking else "order_no_tracking", values)
    elif not (order.stage in ON_ITS_WAY and reply.turn.wants(Detail.WHEN)) and say_facts_asked_too(
        reply, route
    ):
        pass
    elif not reply.avoids_repeats:
        return False
    elif is_late(reply.turn, order):
        reply.phrase("order_no_new_date", once=True)
        open_ticket(reply, topic, text, {}, order)
    elif order.stage in ("delivered", "cancelled") and not reply.turn.wants(Detail.WHEN):
        # The record says one thing and the customer another, or they ask why, which it does not say.
        open_ticket(reply, topic, text, {}, order)
    elif not (order.stage in ON_ITS_WAY and reply.phrase("order_expected", values, once=True)):
        reply.have_nothing_new()
    return True
