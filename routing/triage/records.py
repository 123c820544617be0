"""Reads the records that the lookups found into typed values, as the message was read."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from language import cues
from language.words import find_phrases, fold, stems, words
from policies.catalogue.comparing import comparable, quality_asked
from policies.catalogue.search.request import is_telling
from policies.catalogue.search.vocabulary import is_modifier
from policies.catalogue.variants import described
from policies.schema import lines
from routing.rulebook.schema import OrderField, Question, QuestionKind
from routing.situation import Situation
from routing.tools.types import Comparison, Found, PublicItem, PublicOrder, PublicProduct, PublicVariant
from routing.triage.context.own_goods import names_product, only_names_products
from routing.triage.context.utterance import Utterance
from routing.triage.context.values import goods_in
from routing.triage.reading import Act

# A shorter word of a product's name, such as "Dot", is as likely an everyday one.
SHORTEST_NAME_WORD = 4


def read_records(message: Utterance, found: Found) -> Found:
    text = message.triage.text
    products = tuple(
        product.model_copy(update={"is_named": names_product(text, [product.name])})
        for product in found.products
    )
    names = (word for product in products for word in product.name.split() if len(word) >= SHORTEST_NAME_WORD)
    is_by_brand = not found.from_fallback and find_phrases(cues.without_what_it_is_for(text), names)
    return found.model_copy(
        update={
            "orders": tuple(_read_order(message, order) for order in found.orders),
            "products": products,
            "leaves_question_open": bool(products) and _leaves_question_open(message, found),
            "comparison": _comparison(message, products) if len(products) > 1 else None,
            "options": _options(message, [product.category for product in products]) if is_by_brand else {},
        }
    )


def _leaves_question_open(message: Utterance, found: Found) -> bool:
    """A model that has seen the cards says so itself."""
    if message.wanted and message.wanted.picked:
        return Act.ASKS_BEYOND in message.acts
    text = message.triage.text
    return cues.is_question(text) and not only_names_products(text, found)


def with_answers(situation: Situation, order: PublicOrder) -> PublicOrder:
    """With all that the rules make of the record itself, whatever the customer says."""
    kind = situation.book.record_kind(order.kind)
    items = tuple(
        line.model_copy(
            update={
                "goods": frozenset(goods_in(situation, line.name)),
                "options": _options(situation, [line.category]),
            }
        )
        for line in order.lines
    )
    recorded = {
        key: _answer(situation, question, order) for key, question in situation.book.questions.items()
    }
    return order.model_copy(
        update={
            "lines": items,
            "listed": {
                key: tuple(lines(order.details.get(question.order_field or "", "")))
                for key, question in situation.book.questions.items()
                if question.kind in (QuestionKind.LISTED, QuestionKind.TEXT) and question.order_field
            },
            "phase": kind.stage(order.stage).phase,
            "options": _options(situation, order.categories)
            | {key: each for key, each in recorded.items() if each},
            "details": {
                f.key: order.details[f.key] for f in kind.fields if f.is_said and f.key in order.details
            },
        }
    )


def _answer(situation: Situation, question: Question, order: PublicOrder) -> str | None:
    own: dict[str, str] = {
        OrderField.STAGE: order.stage,
        OrderField.DAYS_SINCE_DELIVERY: str(order.delivered_on or ""),
    }
    if not (value := {**order.details, **own}.get(question.order_field or "")):
        return None
    if question.kind is not QuestionKind.DAYS:
        return _option_for(question, value)
    with suppress(ValueError):
        ahead = (date.fromisoformat(value) - situation.today).days
        return str(max(0, ahead if question.looks_ahead else -ahead))
    return None


def _read_order(message: Utterance, order: PublicOrder) -> PublicOrder:
    order = with_answers(message, order)
    text = message.triage.text
    # The line that proves a record names none of its items, but the request before it may have.
    pending = message.continues
    is_under_way = not pending or pending.is_proposed or any(item.line is not None for item in pending.items)
    texts = [text] if not pending or pending.is_proposed else [text, pending.request]
    named = _named(message, order, text) or (set() if is_under_way else _named(message, order, texts[-1]))
    items = tuple(
        line.model_copy(update={"is_named": place in named, "variants": _variants(line, texts)})
        for place, line in enumerate(order.lines)
    )
    return order.model_copy(update={"lines": items, "is_named": names_product(text, order.items)})


def _variants(line: PublicItem, texts: list[str]) -> tuple[PublicVariant, ...]:
    """In "an L instead of the M", the one that they have is not the one meant."""
    others = [variant for variant in line.variants if variant.sku != line.sku]
    places = next(filter(None, (described(text, [each.label for each in others]) for text in texts)), [])
    meant = {others[place].sku for place in places}
    return tuple(each.model_copy(update={"is_named": each.sku in meant}) for each in line.variants)


def _named(message: Utterance, order: PublicOrder, text: str) -> set[int]:
    """The places of the items that a text names. "The desk lamp" is not the floor lamp too."""
    said, goods = set(stems(" ".join(filter(is_telling, words(text))))), goods_in(message, text)
    shared = [said.intersection(stems(line.name)) | (goods & line.goods) for line in order.lines]
    return {
        place
        for place, own in enumerate(shared)
        if any(len(term) > 1 and not is_modifier(term) for term in own)
        and not any(own < other for other in shared)
    }


def _options(situation: Situation, categories: Sequence[str]) -> dict[str, str]:
    """For each question on the kind of goods, the one option that all these categories come under."""
    settled = {}
    for key, question in situation.book.questions.items():
        if question.order_field is OrderField.CATEGORY:
            options = {_option_for(question, category) for category in categories}
            if len(options) == 1 and (option := options.pop()):
                settled[key] = option
    return settled


def _option_for(question: Question, value: str) -> str | None:
    by_key = (option.key for option in question.options if option.key == value.casefold())
    by_words = (option.key for option in question.options if find_phrases(value, lines(option.phrases)))
    return next(by_key, None) or next(by_words, None)


def _comparison(message: Utterance, products: tuple[PublicProduct, ...]) -> Comparison | None:
    """None for a tie, or values that cannot be compared."""
    quality, language = quality_asked(message.triage.text), message.language
    if not quality:
        return None
    names, amounts = [], [product.price for product in products]
    if quality.attribute:
        names = [name for name in products[0].attributes if re.fullmatch(quality.attribute, fold(name))][:1]
        amounts = comparable([item.attributes.get(name, "") for name in names for item in products], language)
    best = (max if quality.wants_most else min)(amounts, default=None)
    if best is None or amounts.count(best) > 1:
        return None
    return Comparison(
        winner=products[amounts.index(best)], merit=f"merit_{quality.merit}", attributes=tuple(names)
    )
