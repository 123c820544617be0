"""Answers about products, from their public fields."""

from language.formats import format_money
from routing.gate.brief import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.state import Awaits, Pending
from routing.tools.types import Found, PublicProduct

COMPARED_ATTRIBUTES = 3


def answer_products(reply: Reply, topic: str, found: Found) -> None:
    products = found.products
    if not products:
        reply.event(EventKind.UNANSWERED, topic)
        if reply.phrase("product_none", once=True):
            reply.await_answer(Pending(awaits=Awaits.PRODUCT, topic=topic))
        else:
            reply.hand_over(Reason.NO_ANSWER)
        return
    skus = tuple(product.sku for product in products)
    reply.remember(skus=skus)
    if len(products) == 1:
        is_new = _describe_one(reply, products[0], found.over_budget)
    else:
        reply.remember(listed_skus=skus)
        reply.await_answer(
            Pending(awaits=Awaits.PRODUCT, topic=topic, choices={item.name: item.sku for item in products})
        )
        is_new = _list(reply, products, "product_over_budget" if found.over_budget else "product_many")
    if not is_new:
        # The customer has seen all that is on file, so the question is about something that is not.
        reply.event(EventKind.UNANSWERED, topic)
        reply.phrase("dont_know")
        reply.hand_over(Reason.NO_ANSWER)


def _describe_one(reply: Reply, product: PublicProduct, over_budget: bool) -> bool:
    if over_budget:
        return _list(reply, (product,), "product_over_budget")
    for name in product.asked_attributes:
        values = {
            "PRODUCT_NAME": product.name,
            "ATTRIBUTE": _in_sentence(name),
            "VALUE": product.attributes[name],
        }
        reply.phrase("product_attribute", values)
    if product.asked_attributes:
        return True
    lines = [_headline(reply, product), _details(product, list(product.attributes)), product.url]
    return reply.phrase("product_one", {"PRODUCT": "\n".join(filter(None, lines))}, once=reply.avoids_repeats)


def _list(reply: Reply, products: tuple[PublicProduct, ...], phrase: str) -> bool:
    asked = [name for product in products for name in product.asked_attributes]
    shared = [name for name in products[0].attributes if all(name in other.attributes for other in products)]
    # What sets them apart is what helps to choose.
    shared.sort(key=lambda name: len({product.attributes[name] for product in products}) == 1)
    names = list(dict.fromkeys(asked)) or shared[:COMPARED_ATTRIBUTES]
    entries = (
        "\n".join(
            filter(None, [f"{place}. {_headline(reply, product)}", _details(product, names), product.url])
        )
        for place, product in enumerate(products, start=1)
    )
    return reply.phrase(phrase, {"PRODUCTS": "\n".join(entries)}, once=reply.avoids_repeats)


def _headline(reply: Reply, product: PublicProduct) -> str:
    price = format_money(product.price, reply.turn.book.business.currency, reply.turn.language)
    stock = reply.label("product_in_stock" if product.in_stock else "product_out_of_stock")
    return f"{product.name} — {price}, {stock}"


def _details(product: PublicProduct, names: list[str]) -> str:
    return " · ".join(f"{name}: {product.attributes[name]}" for name in names if name in product.attributes)


def _in_sentence(name: str) -> str:
    return name.lower() if name[1:].islower() else name
