"""The operations that a verdict allows, as buttons under it."""

from routing.gate.reply import Reply
from routing.rulebook.schema import QuestionKind
from routing.state import Item
from routing.tools.types import PublicOrder


def offer_operations(reply: Reply, allowed: tuple[Item, ...], order: PublicOrder | None) -> None:
    """The things that got a yes are kept with their answers, so that nothing is asked twice."""
    turn, case = reply.turn, reply.pending
    keys = [key for key in turn.operations(case.topic) if _is_of_use(reply, key, order)] if case else []
    if case and keys and allowed and not reply.handoff:
        reply.pending = case.model_copy(update={"operation": keys[0], "items": allowed})
        reply.choices += tuple(turn.book.operations[key].button[turn.language] for key in keys)


def _is_of_use(reply: Reply, key: str, order: PublicOrder | None) -> bool:
    needs_variant = reply.turn.book.asks_for(key, QuestionKind.VARIANT)
    return not (order and needs_variant) or any(line.other_variants for line in order.lines)
