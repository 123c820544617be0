"""Answers about an order or another record, for its owner only."""

from dataclasses import replace

from policies.records.schema import Phase
from routing.gate.deadlines import say_if_in_time
from routing.gate.events import EventKind, Reason
from routing.gate.facts import facts_asked_too, say_facts_asked_too
from routing.gate.lookups import ORDER_TRIES, name_lookups
from routing.gate.record_wording import record_values, say_stage, stage_phrase
from routing.gate.reply import Reply
from routing.gate.tickets import open_ticket
from routing.gate.turn import Turn
from routing.rulebook.schema import Route
from routing.state import Awaits, Pending
from routing.tools.types import Found, OrderLookup, PublicOrder
from routing.triage.reading import Act, Detail


def count_order_miss(reply: Reply, found: Found) -> None:
    """Wherever a number and a contact are tried, a miss counts, so no route is a way to guess freely."""
    turn, proof = reply.turn, reply.state.order
    proof.number, proof.kind = turn.order_number, turn.record_kind
    proof.contact = (
        found.proven_contact if found.proven_contact in turn.contacts else next(iter(turn.contacts), "")
    )
    if found.proven_contact:
        proof.number = proof.proven_number = found.orders[0].number
        proof.proven_contact = found.proven_contact
    tries = sum(len(lookup.contacts) for lookup in name_lookups(turn) if isinstance(lookup, OrderLookup))
    if tries and not (found.orders or found.failed or found.is_locked):
        reply.event(EventKind.ORDER_MISS)
        proof.misses, proof.missed = proof.misses + tries, turn.proof_mark
        if turn.has_proven_order:
            # The shop has changed its record, so the proof is asked for anew.
            proof.proven_number = ""


def with_own_order(turn: Turn, found: Found) -> tuple[Turn, Found]:
    """Among a signed-in customer's orders, the one that holds the goods they name, or their only one."""
    if turn.order_number or not found.orders or turn.reading.records is not None:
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
    return order.phase is Phase.UNDER_WAY and order.promised_on is not None and order.promised_on < turn.today


def answer_order_status(reply: Reply, topic: str, route: Route, found: Found) -> None:
    turn = reply.turn
    open_orders = [order for order in found.orders if order.phase in (Phase.UNDER_WAY, Phase.READY)]
    meant = [order for order in found.orders if order.number in (turn.reading.records or ())]
    orders = meant or open_orders or list(found.orders[:1])
    pending = Pending(
        awaits=Awaits.ORDER,
        topic=topic,
        request=_request(turn),
        denies_receipt=_says_it_never_came(turn),
        facts=tuple(facts_asked_too(reply, route)),
    )
    if len(orders) == 1:
        _report(reply, topic, route, orders[0])
    else:
        ask_for_order(reply, pending, orders, found)


def admit_failure(reply: Reply) -> None:
    """Only for an answer that needs the source which failed."""
    reply.event(EventKind.LOOKUP_FAILED)
    reply.phrase("handoff_lookup_failed")
    reply.hand_over(Reason.LOOKUP_FAILED)


def ask_for_order(reply: Reply, pending: Pending, orders: list[PublicOrder], found: Found) -> None:
    """Which of these it is, or else whatever the proof still lacks."""
    turn = reply.turn
    missed = bool(turn.order_number and turn.contacts and not orders)
    if found.failed:
        admit_failure(reply)
    elif orders:
        reply.phrase(turn.record_phrase("choose"))
        reply.add("\n".join(_entry(turn, order) for order in orders))
        choices = {f"#{order.number}": order.number for order in orders}
        reply.await_answer(pending.model_copy(update={"choices": choices}))
    elif found.is_locked:
        reply.phrase("record_locked")
        reply.offer_person()
    elif not (turn.kind_rules.proofs or turn.live.customer.sub):
        reply.phrase(turn.record_phrase("sign_in"))
        reply.offer_person()
    elif turn.state.order.misses + missed >= ORDER_TRIES:
        reply.phrase(turn.record_phrase("not_found"), once=True)
        reply.hand_over(Reason.ORDER_TRIES)
    else:
        needed = "contact" if turn.order_number else "number" if turn.contacts else "both"
        not_found = "not_at_address" if turn.live.mailbox else "not_found"
        if reply.phrase(turn.record_phrase(not_found if missed else f"ask_{needed}"), once=True):
            reply.await_answer(pending)
            if turn.does(Act.CANNOT_SAY):
                reply.offer_person()
        else:
            # Asked in every way on file, and the customer still cannot give it.
            reply.hand_over(Reason.ORDER_TRIES)


def _entry(turn: Turn, order: PublicOrder) -> str:
    values = record_values(turn, order)
    return " · ".join(filter(None, (f"#{order.number}", values["RECORD_STAGE"], values["RECORD_ITEMS"])))


def _report(reply: Reply, topic: str, route: Route, order: PublicOrder) -> None:
    turn = reply.turn
    values, late = record_values(turn, order), is_late(turn, order)
    reply.state.goods.named, reply.state.order.number = values["RECORD_ITEMS"], order.number
    key = stage_phrase(turn, order, is_late=late)
    due = order.promised_on if order.phase is Phase.UNDER_WAY and not late else None
    is_answered = due and say_if_in_time(reply, turn.today, due)
    # The alternatives are for missing values, so only the fullest counts as the answer.
    is_heard = not reply.is_new(reply.wordings.first(turn.book.phrases[key].wording, values))
    if is_heard and is_answered:
        reply.phrase(turn.record_phrase("expected"), values)
        return
    if is_heard and _answer_again(reply, topic, route, order, values):
        return
    say_stage(reply, order, is_late=late)
    if order.phase is Phase.UNDER_WAY and not late:
        reply.phrase(turn.record_phrase("expected"), values)
    if turn.wants(Detail.TRACKING) and not order.tracking:
        reply.phrase(turn.record_phrase("no_tracking"))
    elif order.phase is Phase.UNDER_WAY or turn.wants(Detail.TRACKING):
        reply.phrase(turn.record_phrase("tracking"), values)
    if late or (order.phase is Phase.DONE and _says_it_never_came(turn)):
        open_ticket(reply, topic, _request(turn), {}, order)
    else:
        say_facts_asked_too(reply, route)


def _request(turn: Turn) -> str:
    """What they asked, and not the line that proved the record."""
    waiting = turn.continues if turn.continues and turn.continues.awaits is Awaits.ORDER else None
    return (waiting.request if waiting else "") or turn.reading.note


def _says_it_never_came(turn: Turn) -> bool:
    """In this message, or in the one that the order's details were asked for."""
    return turn.wants(Detail.NOT_RECEIVED) or bool(turn.continues and turn.continues.denies_receipt)


def _answer_again(reply: Reply, topic: str, route: Route, order: PublicOrder, values: dict[str, str]) -> bool:
    """The customer has heard the status, so this asks for one detail of it, or disputes it."""
    text = reply.turn.reading.note
    if reply.turn.wants(Detail.TRACKING):
        reply.phrase(
            reply.turn.record_phrase("tracking")
            if order.tracking
            else reply.turn.record_phrase("no_tracking"),
            values,
        )
    elif not (order.phase is Phase.UNDER_WAY and reply.turn.wants(Detail.WHEN)) and say_facts_asked_too(
        reply, route
    ):
        pass
    elif not reply.avoids_repeats:
        return False
    elif is_late(reply.turn, order):
        if reply.turn.wants(Detail.WHEN) or not reply.turn.does(Act.ASKS):
            reply.phrase(reply.turn.record_phrase("no_new_date"), once=True)
        open_ticket(reply, topic, text, {}, order)
    elif order.phase in (Phase.DONE, Phase.VOID) and not reply.turn.wants(Detail.WHEN):
        # The record says one thing and the customer another, or they ask why, which it does not say.
        open_ticket(reply, topic, text, {}, order)
    elif not (
        order.phase is Phase.UNDER_WAY
        and reply.phrase(reply.turn.record_phrase("expected"), values, once=True)
    ):
        reply.have_nothing_new()
    return True
