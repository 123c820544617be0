"""Triage does not know the catalogue's names, and a question about our own goods is never off topic."""

from collections.abc import Iterable
from itertools import pairwise

from language.cues import asks_price_or_stock, asks_which, is_question, refers_back
from language.mentions import Money
from language.units import is_unit
from language.words import find_phrases, stems, words
from policies.catalogue.comparing import quality_asked
from policies.catalogue.search.request import is_telling
from routing.rulebook.schema import SignalKey, Tool, TopicKind
from routing.state import Awaits
from routing.tools.types import Found, ProductLookup
from routing.triage.context.utterance import WEAK_GUESS, Utterance
from routing.triage.result import Engine


def product_guess(message: Utterance) -> str | None:
    """The topic to try the catalogue for, when triage is not sure what the message is about."""
    if message.passages:
        is_settled = message.triage.engine is Engine.MODEL or message.stays_on_article
        return None if is_settled else message.close_product_topic
    if _compares_prices(message):
        return next(filter(message.shows_products, message.book.topics), None)
    is_settled = message.triage.is_sure and not (
        _has_no_subject(message) and is_question(message.triage.text)
    )
    if (
        is_settled
        or message.continues
        or message.is_plain_answer
        or any(map(message.needs_person, message.topics))
    ):
        return None
    topic = next(filter(message.shows_products, message.book.topics), None)
    may_be_it = _has_no_subject(message) or message.state.topic == topic or message.close_product_topic
    is_limited = any(
        message.kind(key) in (TopicKind.CONCESSION, TopicKind.EXTRACTION) for key in message.topics
    )
    return topic if may_be_it and not is_limited else None


def product_lookup(message: Utterance) -> ProductLookup:
    if message.wanted:
        return message.wanted
    text, mentions, goods = message.triage.text, message.triage.mentions, message.state.goods
    picked = tuple(
        goods.listed[place - (place > 0)] for place in mentions.ordinals if abs(place) <= len(goods.listed)
    )
    if not picked and asks_which(text) and set(goods.skus) <= set(goods.listed):
        # After "and the second one?", "which is lighter?" is about the whole list again.
        picked = goods.listed
    budget = budget_of(message)
    in_our_currency = budget and budget.currency in ("", message.book.business.currency)
    # A tapped topic title names no product; the message that it explains may.
    explained = (
        message.continues.request if message.continues and message.continues.awaits is Awaits.CHOICE else ""
    )
    leans_back = (message.is_short or refers_back(text)) and not goods.skus
    return ProductLookup(
        query=explained or text,
        language=message.language,
        budget=budget.amount if budget and in_our_currency else None,
        fallback_skus=picked or goods.skus,
        earlier_words="" if picked else goods.named or (message.state.talk.story if leans_back else ""),
    )


def with_model_numbers_read(message: Utterance) -> Utterance:
    """Once the Beat 500 has been shown, "the 500" is neither a budget nor a count."""
    in_names = set(filter(str.isdecimal, words(" ".join(message.state.goods.names))))
    if not in_names:
        return message
    mentions, said = message.triage.mentions, words(message.triage.text)
    numbers = {
        int(word)
        for word, after in pairwise([*said, ""])
        if word in in_names and said.count(word) == 1 and not is_unit(after)
    }
    changes: dict[str, None] = {}
    if mentions.quantity in numbers:
        changes["quantity"] = None
    if mentions.possible_budget and mentions.possible_budget.amount in numbers and not mentions.sums:
        changes["possible_budget"] = None
    return message.retriaged(mentions=mentions.model_copy(update=changes))


def budget_of(message: Utterance) -> Money | None:
    """In talk of products, a sum is the budget unless it is an offer, or the price of what is shown."""
    text, mentions = message.triage.text, message.triage.mentions
    is_offer = message.shows(SignalKey.OWN_PRICE) or message.state.pressure.is_haggling or mentions.quantity
    is_of_shown = message.state.goods.skus and refers_back(text) and is_question(text)
    return mentions.budget or (None if is_offer or is_of_shown else mentions.possible_budget)


def with_products_found(message: Utterance, found: Found) -> Utterance:
    topic, text = product_guess(message), message.triage.text
    if found.products_failed:
        return message
    if topic and only_names_products(text, found) and (message.passages or topic in message.topics):
        return message.about(topic)
    if message.passages:
        return message
    if topic and message.topics == (topic,) and not _is_about_goods(message, found):
        return _back_to_last_topic(message)
    if not (topic and found.products) or topic in message.topics:
        return message
    is_named = names_product(text, (product.name for product in found.products))
    asks_attribute = any(product.asked_attributes for product in found.products)
    if _compares_prices(message):
        is_about_them = len(found.products) > 1 and (is_named or found.from_fallback)
    elif message.triage.topics == (topic,):
        # It was taken for more on the last topic, before the catalogue could be asked.
        is_about_them = asks_attribute or is_named
    elif found.from_fallback:
        is_about_them = (
            asks_attribute
            and message.state.topic == topic
            and not (message.triage.is_sure or (message.triage.asked and message.is_likely))
        )
    elif _has_no_subject(message):
        is_compared = is_named and (len(found.products) > 1 or is_question(text))
        is_about_them = bool((message.close_product_topic and not message.is_likely) or is_compared)
    elif message.close_product_topic and message.triage.confidence < WEAK_GUESS:
        is_about_them = asks_attribute
    else:
        is_about_them = is_named and (
            asks_attribute or (asks_price_or_stock(text) and not message.triage.asked)
        )
    return message.about(topic) if is_about_them else message


def only_names_products(text: str, found: Found) -> bool:
    """Then it is not asking for an article about them, however many words the two share."""
    described = " ".join(value for item in found.products for value in (item.name, *item.attributes.values()))
    asked = stems(" ".join(filter(is_telling, words(text))))
    return bool(found.products) and not found.from_fallback and set(asked) <= set(stems(described))


def _compares_prices(message: Utterance) -> bool:
    """To triage, "which is cheaper, Beat 300 or Beat 500?" looks much like haggling."""
    triage, mentions = message.triage, message.triage.mentions
    if [message.kind(key) for key in message.topics] != [TopicKind.CONCESSION] or not message.is_short:
        return False
    bargains = (
        mentions.sums or mentions.percents or triage.claimed_promise or message.state.pressure.is_haggling
    )
    asks_favour = message.shows(SignalKey.OWN_PRICE)
    return bool(asks_which(triage.text) and quality_asked(triage.text) and not (bargains or asks_favour))


def _is_about_goods(message: Utterance, found: Found) -> bool:
    asks_detail = asks_price_or_stock(message.triage.text) or any(p.asked_attributes for p in found.products)
    return bool(found.products) and (asks_detail or not found.from_fallback)


def _back_to_last_topic(message: Utterance) -> Utterance:
    """Triage guessed at a product, and the catalogue shows that none was asked about."""
    last = message.state.topic
    if not last or last not in message.triage.candidates[:2] or message.is_likely:
        return message
    if Tool.CREATE_TICKET in message.tools(last):
        # Its order was not looked up.
        return message
    return message.asking_of_last().about(last, is_follow_up=True)


def names_product(text: str, names: Iterable[str]) -> bool:
    return any(find_phrases(text, _proper_names(name)) for name in names)


def _has_no_subject(message: Utterance) -> bool:
    return all(message.kind(key) in (TopicKind.OFF_TOPIC, TopicKind.OTHER) for key in message.topics)


def _proper_names(name: str) -> list[str]:
    """ "Aurio Beat" and "Beat 300", but not "wireless headphones", which anyone may talk about."""
    pairs = pairwise(name.split())
    return [f"{first} {second}" for first, second in pairs if not (first[0].islower() or second[0].islower())]
