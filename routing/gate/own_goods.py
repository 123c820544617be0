"""Triage does not know the catalogue's names, and a question about our own goods is never off topic."""

from dataclasses import replace
from itertools import pairwise

from language.cues import is_question
from language.words import find_phrases
from routing.gate.context import Turn
from routing.rulebook.schema import Tool, TopicKind
from routing.tools.types import Found, PublicProduct


def product_guess(turn: Turn) -> str | None:
    """The topic to try the catalogue for, when triage is not sure that the message has no subject."""
    has_no_subject = all(turn.kind(key) in (TopicKind.OFF_TOPIC, TopicKind.OTHER) for key in turn.topics)
    if not has_no_subject or turn.is_likely or turn.continues:
        return None
    return next((key for key in turn.book.topics if Tool.FIND_PRODUCT in turn.tools(key)), None)


def with_products_found(turn: Turn, found: Found) -> Turn:
    topic, text = product_guess(turn), turn.triage.text
    if not (topic and found.products) or found.from_fallback:
        return turn
    is_named = any(find_phrases(text, _proper_names(product)) for product in found.products)
    is_about_them = turn.close_product_topic or (is_named and (len(found.products) > 1 or is_question(text)))
    return replace(turn, topics=(topic,)) if is_about_them else turn


def _proper_names(product: PublicProduct) -> list[str]:
    """ "Aurio Beat" and "Beat 300", but not "wireless headphones", which anyone may talk about."""
    pairs = pairwise(product.name.split())
    return [f"{first} {second}" for first, second in pairs if not (first[0].islower() or second[0].islower())]
