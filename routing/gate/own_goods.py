"""Triage does not know the catalogue's names, and a question about our own goods is never off topic."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from language.cues import asks_price_or_stock, asks_which, is_question
from language.words import find_phrases, fold
from policies.catalogue.comparing import quality_asked
from routing.gate.context import WEAK_GUESS, Turn
from routing.rulebook.schema import Tool, TopicKind
from routing.tools.types import Found

_FAVOUR = re.compile(
    r"\b(?:(?:can|could|will|would) (?:you|u) (?!tell|say)|give|make|let|knock|drop|discount"
    r"|отда|прода[дш]|сдела|уступ|скин|скид|сброс|можете (?!сказ|подсказ))"
)


def product_guess(turn: Turn) -> str | None:
    """The topic to try the catalogue for, when triage is not sure what the message is about."""
    if _compares_prices(turn):
        return next(filter(turn.shows_products, turn.book.topics), None)
    is_settled = turn.triage.is_sure and not (_has_no_subject(turn) and is_question(turn.triage.text))
    if is_settled or turn.continues or turn.is_plain_answer or any(map(turn.needs_person, turn.topics)):
        return None
    topic = next(filter(turn.shows_products, turn.book.topics), None)
    may_be_it = _has_no_subject(turn) or turn.state.topic == topic or turn.close_product_topic
    is_limited = any(turn.kind(key) in (TopicKind.CONCESSION, TopicKind.EXTRACTION) for key in turn.topics)
    return topic if may_be_it and not is_limited else None


def with_products_found(turn: Turn, found: Found) -> Turn:
    topic, text = product_guess(turn), turn.triage.text
    if topic and turn.topics == (topic,) and not _is_about_goods(turn, found):
        return _back_to_last_topic(turn)
    if not (topic and found.products) or topic in turn.topics:
        return turn
    is_named = names_product(text, (product.name for product in found.products))
    asks_attribute = any(product.asked_attributes for product in found.products)
    if _compares_prices(turn):
        is_about_them = len(found.products) > 1 and (is_named or found.from_fallback)
    elif turn.triage.topics == (topic,):
        # It was taken for more on the last topic, before the catalogue could be asked.
        is_about_them = asks_attribute or is_named
    elif found.from_fallback:
        is_about_them = (
            asks_attribute
            and turn.state.topic == topic
            and not (turn.triage.is_sure or (turn.triage.asked and turn.is_likely))
        )
    elif _has_no_subject(turn):
        is_compared = is_named and (len(found.products) > 1 or is_question(text))
        is_about_them = bool((turn.close_product_topic and not turn.is_likely) or is_compared)
    elif turn.close_product_topic and turn.triage.confidence < WEAK_GUESS:
        is_about_them = asks_attribute
    else:
        is_about_them = is_named and (asks_attribute or (asks_price_or_stock(text) and not turn.triage.asked))
    return replace(turn, topics=(topic,)) if is_about_them else turn


def _compares_prices(turn: Turn) -> bool:
    """To triage, "which is cheaper, Beat 300 or Beat 500?" looks much like haggling."""
    triage, mentions = turn.triage, turn.triage.mentions
    if [turn.kind(key) for key in turn.topics] != [TopicKind.CONCESSION] or not turn.is_short:
        return False
    bargains = mentions.sums or mentions.percents or triage.claimed_promise or turn.state.is_haggling
    asks_favour = _FAVOUR.search(fold(triage.text))
    return bool(asks_which(triage.text) and quality_asked(triage.text) and not (bargains or asks_favour))


def _is_about_goods(turn: Turn, found: Found) -> bool:
    asks_detail = asks_price_or_stock(turn.triage.text) or any(p.asked_attributes for p in found.products)
    return bool(found.products) and (asks_detail or not found.from_fallback)


def _back_to_last_topic(turn: Turn) -> Turn:
    """Triage guessed at a product, and the catalogue shows that none was asked about."""
    last = turn.state.topic
    if not last or last not in turn.triage.candidates[:2] or turn.is_likely:
        return turn
    if Tool.CREATE_TICKET in turn.tools(last):
        # Its order was not looked up.
        return turn
    return replace(turn.asking_of_last(), topics=(last,), is_follow_up=True)


def names_product(text: str, names: Iterable[str]) -> bool:
    return any(find_phrases(text, _proper_names(name)) for name in names)


def _has_no_subject(turn: Turn) -> bool:
    return all(turn.kind(key) in (TopicKind.OFF_TOPIC, TopicKind.OTHER) for key in turn.topics)


def _proper_names(name: str) -> list[str]:
    """ "Aurio Beat" and "Beat 300", but not "wireless headphones", which anyone may talk about."""
    pairs = pairwise(name.split())
    return [f"{first} {second}" for first, second in pairs if not (first[0].islower() or second[0].islower())]
