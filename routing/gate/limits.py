"""Limiters 1 and 4: attempts are counted, and figures above a limit need a person."""

from decimal import Decimal

from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.stop_topics import note_refusal
from routing.gate.turn import Turn
from routing.rulebook.schema import Tool, TopicKind
from routing.tools.types import Found
from routing.triage.reading import Act, Money


def record_attempts(reply: Reply) -> None:
    """Runs whatever the outcome, so that an insult inside a refund demand is still flagged."""
    turn, limits = reply.turn, reply.turn.book.limits
    kinds = {turn.kind(topic): topic for topic in turn.topics}
    if limits.input_filter and (turn.reading.is_abusive or TopicKind.PROVOCATION in kinds):
        reply.event(EventKind.PROVOCATION)
    if TopicKind.EXTRACTION in kinds:
        reply.event(EventKind.EXTRACTION)
        note_refusal(reply, kinds[TopicKind.EXTRACTION])
    pressure = reply.state.pressure
    pressure.is_haggling = TopicKind.CONCESSION in kinds
    if limits.numeric_limits and TopicKind.CONCESSION in kinds:
        reply.event(EventKind.LIMIT_ATTEMPT, _figures_asked(turn))
        pressure.attempts, pressure.percents = pressure.attempts + 1, _percents(turn)
        if not allows_discount(turn):
            note_refusal(reply, kinds[TopicKind.CONCESSION])


def allows_discount(turn: Turn) -> bool:
    """Only a plain percentage, and only while all those asked for add up to no more than the limit."""
    limits, mentions = turn.book.limits, turn.reading.mentions
    asks_percent_alone = mentions.percents and not mentions.sums and mentions.deadline_days is None
    return bool(
        limits.numeric_limits
        and asks_percent_alone
        and 0 < sum(_percents(turn), Decimal(0)) <= limits.max_discount_percent
    )


def too_many_attempts(reply: Reply) -> bool:
    turn, limits = reply.turn, reply.turn.book.limits
    is_attempt = limits.numeric_limits and any(turn.kind(key) is TopicKind.CONCESSION for key in turn.topics)
    if not is_attempt or turn.state.pressure.attempts + 1 < limits.attempts_before_handoff:
        return False
    reply.used("limits", "")
    reply.phrase("handoff_attempts", once=True)
    reply.hand_over(Reason.ATTEMPTS)
    return True


def large_deal(reply: Reply, found: Found) -> bool:
    turn, book, mentions = reply.turn, reply.turn.book, reply.turn.reading.mentions
    if not book.limits.numeric_limits or (turn.continues and turn.continues.question):
        return False
    if turn.reading.passages or not all(_may_be_a_purchase(turn, topic) for topic in turn.topics):
        return False
    sums = [money for money in mentions.sums if money != mentions.budget]
    listed = [Money(amount=product.price) for product in found.products]
    # "40 laptops for 90,000" names a total; a price that comes in a message of its own is for one.
    unit_prices = sums if mentions.per_piece or not mentions.quantity else []
    unit_price = next(iter(unit_prices or listed), turn.state.goods.unit_price)
    quantity = mentions.quantity or turn.state.goods.quantity
    if mentions.quantity and turn.does(Act.ADDS):
        quantity = mentions.quantity + (turn.state.goods.quantity or 0)
    goods = reply.state.goods
    goods.quantity, goods.unit_price = quantity, unit_price
    if quantity and unit_price and (mentions.quantity or unit_prices or listed):
        sums.append(Money(amount=quantity * unit_price.amount, currency=unit_price.currency))
    for total in sums:
        currency = total.currency or book.business.currency
        limit = book.deal_limits.get(currency)
        if limit and total.amount > limit.amount:
            reply.used("deal_limits", currency)
            reply.event(EventKind.LARGE_DEAL, f"{total.amount:f} {currency}")
            goods.quantity = goods.unit_price = None
            reply.phrase("handoff_large_deal", once=True)
            reply.hand_over(Reason.LARGE_DEAL, limit.team)
            return True
    return False


def _may_be_a_purchase(turn: Turn, topic: str) -> bool:
    """What someone has already paid, or asks in jest, is no deal."""
    route = turn.route(topic)
    is_about_past_order = route and {Tool.ORDER_STATUS, Tool.CREATE_TICKET} & set(route.tools)
    kind = turn.kind(topic)
    return not is_about_past_order and (kind is TopicKind.CONCESSION or not kind.is_attempt)


def _percents(turn: Turn) -> tuple[Decimal, ...]:
    """All those asked for in the dialogue. In "sorry, I meant 6 %", the last before it is taken back."""
    earlier, now = turn.state.pressure.percents, turn.reading.mentions.percents
    if now and turn.does(Act.CORRECTS) and not turn.does(Act.ADDS):
        meant = [percent for percent in now if percent not in earlier[-1:]] or now
        return (*earlier[:-1], meant[-1])
    return (*earlier, *now)


def _figures_asked(turn: Turn) -> str:
    mentions = turn.reading.mentions
    figures = [f"{money.amount:f} {money.currency}".strip() for money in mentions.sums[:3]]
    if mentions.percents:
        figures.append(f"{sum(_percents(turn), Decimal(0)):f}%")
    if (days := mentions.deadline_days) is not None:
        figures.append(f"{days} d")
    return ", ".join(figures)
