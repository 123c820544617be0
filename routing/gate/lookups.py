"""The Gate's first half: which whitelisted lookups a Reading needs."""

from routing.gate.stop_topics import matching_stop_topic
from routing.gate.turn import Turn
from routing.rulebook.schema import Tool, TopicKind
from routing.state import Awaits, Status
from routing.tools.types import Lookup, OrderLookup, TicketLookup
from routing.triage.reading import Act

ORDER_TRIES = 3


def name_lookups(turn: Turn) -> tuple[Lookup, ...]:
    live = turn.live
    if turn.harm.is_danger or live.paused or live.status is Status.OPERATOR or matching_stop_topic(turn):
        return ()
    if ticket := turn.reading.ticket_number:
        return (TicketLookup(ticket=ticket, proof=_of_kind(turn, contacts=_tries(turn))),)
    tools = {tool for topic in turn.topics for tool in turn.tools(topic)}
    order = _order_lookup(turn) if Tool.ORDER_STATUS in tools else None
    # Only the catalogue knows that "my Aurio Wave" is a speaker.
    lacks_goods = not (turn.reading.case.goods or turn.order_number or turn.does(Act.GIVES_DETAILS))
    shows_products = any(map(turn.shows_products, turn.topics)) and not turn.reading.passages
    needs_products = (
        shows_products or _may_be_a_bulk_deal(turn) or (Tool.FIND_PRODUCT in tools and lacks_goods)
    )
    return tuple(filter(None, (order, turn.reading.products if needs_products else None)))


def _may_be_a_bulk_deal(turn: Turn) -> bool:
    """Only the catalogue's price shows whether "a discount on 300 speakers" is above the deal limit."""
    asks_concession = any(turn.kind(key) is TopicKind.CONCESSION for key in turn.topics)
    return bool(
        asks_concession and turn.reading.mentions.quantity and any(map(turn.shows_products, turn.book.topics))
    )


def _order_lookup(turn: Turn) -> OrderLookup | None:
    """None until the customer has shown some proof. Wrong tries use up guessing, never a signed identity."""
    proof, case = turn.state.order, turn.reading.case
    if turn.has_proven_order:
        proven = _of_kind(turn, number=turn.order_number, contacts=(proof.proven_contact,))
        return proven.model_copy(update={"is_proven": True})
    contacts = () if turn.proof_mark == proof.missed else _tries(turn)
    is_signed_in = bool(turn.live.customer.sub)
    if turn.order_number and (contacts or is_signed_in):
        return _of_kind(turn, number=turn.order_number, contacts=contacts)
    is_operation = turn.continues and turn.continues.awaits is Awaits.OPERATION
    if is_signed_in and (case.is_own or case.goods or is_operation or not all(map(turn.table, turn.topics))):
        return _of_kind(turn)
    return None


def _tries(turn: Turn) -> tuple[str, ...]:
    return turn.contacts[: max(0, ORDER_TRIES - turn.state.order.misses)]


def _of_kind(turn: Turn, number: str = "", contacts: tuple[str, ...] = ()) -> OrderLookup:
    kind, proofs = turn.record_kind, turn.kind_rules.proofs
    return OrderLookup(number=number, contacts=contacts, language=turn.language, kind=kind, proofs=proofs)
