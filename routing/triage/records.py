"""Reads the records that the lookups found into typed values, as the message was read."""

import re
from collections.abc import Sequence

from language import cues
from language.words import find_phrases, fold
from policies.catalogue.comparing import comparable, quality_asked
from policies.schema import lines
from routing.rulebook.schema import OrderField, Question
from routing.tools.types import Comparison, Found, PublicOrder, PublicProduct
from routing.triage.context.own_goods import names_product
from routing.triage.context.utterance import Utterance
from routing.triage.context.values import goods_in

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
            "comparison": _comparison(message, products) if len(products) > 1 else None,
            "options": _options(message, [product.category for product in products]) if is_by_brand else {},
        }
    )


def _read_order(message: Utterance, order: PublicOrder) -> PublicOrder:
    return order.model_copy(
        update={
            "goods": frozenset(goods_in(message, "\n".join(order.items))),
            "options": _options(message, order.categories),
            "is_named": names_product(message.triage.text, order.items),
        }
    )


def _options(message: Utterance, categories: Sequence[str]) -> dict[str, str]:
    """For each question on the kind of goods, the one option that all these categories come under."""
    settled = {}
    for key, question in message.book.questions.items():
        if question.order_field is OrderField.CATEGORY:
            options = {_option_for(question, category) for category in categories}
            if len(options) == 1 and (option := options.pop()):
                settled[key] = option
    return settled


def _option_for(question: Question, category: str) -> str | None:
    by_key = (option.key for option in question.options if option.key == category.casefold())
    by_words = (option.key for option in question.options if find_phrases(category, lines(option.phrases)))
    return next(by_key, None) or next(by_words, None)


def _comparison(message: Utterance, products: tuple[PublicProduct, ...]) -> Comparison | None:
    """None for a tie, or values that cannot be compared."""
    quality, language = quality_asked(message.triage.text), message.language
    if not quality or language not in quality.merits:
        return None
    names, amounts = [], [product.price for product in products]
    if quality.attribute:
        names = [name for name in products[0].attributes if re.fullmatch(quality.attribute, fold(name))][:1]
        amounts = comparable([item.attributes.get(name, "") for name in names for item in products], language)
    best = (max if quality.wants_most else min)(amounts, default=None)
    if best is None or amounts.count(best) > 1:
        return None
    merit = quality.merits[language][len(products) > 2]
    return Comparison(winner=products[amounts.index(best)], merit=merit, attributes=tuple(names))
