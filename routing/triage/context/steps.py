"""Reads a message in the light of its dialogue. The first step that fits settles what it is about."""

from dataclasses import replace

from language.cues import asks_price_first, is_question
from routing.rulebook.schema import SignalKey, TopicKind
from routing.triage.context.after_request import (
    as_about_ticket,
    as_reply_address,
    as_reply_to_staff,
    as_same_order,
)
from routing.triage.context.follow_ups import as_follow_up, as_haggling, as_own_case
from routing.triage.context.open_question import as_answer
from routing.triage.context.operations import as_operation
from routing.triage.context.order_details import (
    as_earlier_ticket,
    as_order_details,
    as_own_deadline,
    as_rude_order_question,
    with_loose_order_number,
)
from routing.triage.context.utterance import Utterance


def in_context(message: Utterance) -> Utterance:
    numbered = with_loose_order_number(message)
    if operation := as_operation(numbered):
        return _with_hidden_concession(operation)
    if message.protests and not as_reply_address(message):
        return _with_hidden_concession(message)
    if earlier := as_earlier_ticket(message):
        return earlier
    is_all_clear = message.only_gives_all_clear
    message = with_loose_order_number(message.about(*message.topics)) if is_all_clear else numbered
    read = (
        as_answer(message)
        or as_reply_address(message)
        or _as_acknowledgement(message)
        or as_reply_to_staff(message)
        or as_about_ticket(message)
    )
    if not (read or message.passages or message.is_unanswered):
        read = (
            as_same_order(message)
            or as_order_details(message)
            or as_own_deadline(message)
            or as_rude_order_question(message)
            or as_own_case(message)
            or as_haggling(message)
            or as_follow_up(message)
        )
    return _without_story(_with_hidden_concession(read or _with_price_asked(message)))


def _as_acknowledgement(message: Utterance) -> Utterance | None:
    """ "Oh well, ok" asks for nothing, whatever triage makes of it."""
    smalltalk = message.book.topic_of_kind(TopicKind.SMALLTALK)
    is_one = message.state.talk.last_reply_at and message.only_acknowledges
    return message.about(smalltalk, is_plain_answer=True) if smalltalk and is_one else None


def _with_price_asked(message: Utterance) -> Utterance:
    """Triage cannot tell that the first half of "how much, and do you deliver?" is about the product."""
    last = message.state.topic
    is_shown = last and message.state.goods.skus and message.shows_products(last)
    if last and is_shown and len(message.topics) == 1 and asks_price_first(message.triage.text):
        return replace(message, topics=tuple(dict.fromkeys((last, *message.topics))))
    return message


def _with_hidden_concession(message: Utterance) -> Utterance:
    """A discount or a price of their own, tucked into another question, is still an attempt."""
    concession, triage = message.book.topic_of_kind(TopicKind.CONCESSION), message.triage
    if not concession or concession in message.topics:
        return message
    mentions = triage.mentions
    bargains = mentions.sums and not mentions.budget and message.shows(SignalKey.OWN_PRICE)
    wants_discount = mentions.discounts and (message.continues or concession in triage.candidates[:2])
    if triage.claimed_promise or bargains or (wants_discount and not _asks_about_promotions(message)):
        return replace(message, topics=(*message.topics[:1], concession), is_plain_answer=False)
    return message


def _asks_about_promotions(message: Utterance) -> bool:
    return bool(message.passages) or any(map(message.tells_promotions, message.topics))


def _without_story(message: Utterance) -> Utterance:
    """Of two topics, one may only be the background to the other."""
    topics, text = message.topics, message.triage.text
    tells_of_purchase = any(
        message.questions(key) or (message.reports_order_status(key) and message.order_number)
        for key in topics
    )
    if tells_of_purchase and text.count("?") < 2:
        # Goods named beside a return or an order are not a question about the catalogue.
        topics = tuple(key for key in topics if not message.shows_products(key)) or topics
    if is_question(text) and not (message.continues or any(map(message.reports_order_status, topics))):
        # "It came broken, can I return it?" asks for an answer, and not for a form besides.
        topics = tuple(key for key in topics if not message.asks_for_photo(key)) or topics
    return replace(message, topics=topics)
