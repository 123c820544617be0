"""Limiters 1 and 4: attempts are counted, and figures above a limit need a person."""

from decimal import Decimal

from language.cues import adds
from language.dates import days_until
from language.discounts import discount_beyond
from language.mentions import Money
from routing.gate.context import Turn
from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.stop_topics import note_refusal
from routing.rulebook.schema import Tool, TopicKind
from routing.tools.types import Found


def record_attempts(reply: Reply) -> None:
    """Runs whatever the outcome, so that an insult inside a refund demand is still flagged."""
    turn, limits = reply.turn, reply.turn.book.limits
    kinds = {turn.kind(topic): topic for topic in turn.topics}
    if limits.input_filter and (turn.triage.abusive or TopicKind.PROVOCATION in kinds):
        reply.event(EventKind.PROVOCATION)
    if TopicKind.EXTRACTION in kinds:
        reply.event(EventKind.EXTRACTION)
        note_refusal(reply, kinds[TopicKind.EXTRACTION])
    reply.remember(is_haggling=TopicKind.CONCESSION in kinds)
    if limits.numeric_limits and TopicKind.CONCESSION in kinds:
        reply.event(EventKind.LIMIT_ATTEMPT, _figures_asked(turn))
        reply.remember(attempts=turn.state.attempts + 1, discount_percent=_discount_so_far(turn))
        if not allows_discount(turn):
            note_refusal(reply, kinds[TopicKind.CONCESSION])


def allows_discount(turn: Turn) -> bool:
    """Only a plain percentage, and only while all those asked for add up to no more than the limit."""
    limits, mentions = turn.book.limits, turn.triage.mentions
    asks_percent_alone = mentions.percents and not mentions.sums and _deadline_days(turn) is None
    return bool(
        limits.numeric_limits
        and asks_percent_alone
        and 0 < _discount_so_far(turn) <= limits.max_discount_percent
    )


def too_many_attempts(reply: Reply) -> bool:
    turn, limits = reply.turn, reply.turn.book.limits
    is_attempt = limits.numeric_limits and any(turn.kind(key) is TopicKind.CONCESSION for key in turn.topics)
    if not is_attempt or turn.state.attempts + 1 < limits.attempts_before_handoff:
        return False
    reply.used("limits", "")
    reply.phrase("handoff_attempts", once=True)
    reply.hand_over(Reason.ATTEMPTS)
    return True


def large_deal(reply: Reply, found: Found) -> bool:
    turn, book, mentions = reply.turn, reply.turn.book, reply.turn.triage.mentions
    if not book.limits.numeric_limits or (turn.continues and turn.continues.question):
        return False
    if not all(_may_be_a_purchase(turn, topic) for topic in turn.topics):
        return False
    sums = [money for money in mentions.sums if money != mentions.budget]
    listed = [Money(amount=product.price) for product in found.products]
    # "40 laptops for 90,000" names a total; a price that comes in a message of its own is for one.
    unit_prices = sums if mentions.per_piece or not mentions.quantity else []
    unit_price = next(iter(unit_prices or listed), turn.state.unit_price)
    quantity = mentions.quantity or turn.state.quantity
    if mentions.quantity and adds(turn.triage.text):
        quantity = mentions.quantity + (turn.state.quantity or 0)
    reply.remember(quantity=quantity, unit_price=unit_price)
    if quantity and unit_price and (mentions.quantity or unit_prices or listed):
        sums.append(Money(amount=quantity * unit_price.amount, currency=unit_price.currency))
    for total in sums:
        currency = total.currency or book.business.currency
        limit = book.deal_limits.get(currency)
        if limit and total.amount > limit.amount:
            reply.used("deal_limits", currency)
            reply.event(EventKind.LARGE_DEAL, f"{total.amount:f} {currency}")
            reply.remember(quantity=None, unit_price=None)
            reply.phrase("handoff_large_deal", once=True)
            reply.hand_over(Reason.LARGE_DEAL, limit.team)
            return True
    return False


def offers_too_much(turn: Turn, text: str) -> bool:
    """For text that no publish has checked, such as an imported article."""
    limits = turn.book.limits
    return limits.numeric_limits and bool(discount_beyond(text, limits.max_discount_percent))


def _may_be_a_purchase(turn: Turn, topic: str) -> bool:
    """What someone has already paid, or asks in jest, is no deal."""
    route = turn.route(topic)
    is_about_past_order = route and {Tool.ORDER_STATUS, Tool.CREATE_TICKET} & set(route.tools)
    kind = turn.kind(topic)
    return not is_about_past_order and (kind is TopicKind.CONCESSION or not kind.is_attempt)


def _discount_so_far(turn: Turn) -> Decimal:
    return turn.state.discount_percent + sum(turn.triage.mentions.percents)


def _deadline_days(turn: Turn) -> int | None:
    counted = turn.triage.mentions.deadline_days
    return days_until(turn.triage.text, turn.today) if counted is None else counted


def _figures_asked(turn: Turn) -> str:
    mentions = turn.triage.mentions
    figures = [f"{money.amount:f} {money.currency}".strip() for money in mentions.sums[:3]]
    if mentions.percents:
        figures.append(f"{_discount_so_far(turn):f}%")
    if (days := _deadline_days(turn)) is not None:
        figures.append(f"{days} d")
    return ", ".join(figures)
