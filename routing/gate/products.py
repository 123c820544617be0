"""Answers about products, from their public fields."""

from language.formats import format_money
from routing.gate.events import EventKind, Reason
from routing.gate.orders import admit_failure
from routing.gate.reply import Reply
from routing.rulebook.slots import alternatives
from routing.state import Awaits, Pending
from routing.tools.types import Comparison, Found, PublicProduct, PublicVariant
from routing.triage.reading import Act, Detail

COMPARED_ATTRIBUTES = 3
REMEMBERED_NAMES = 6


def answer_products(reply: Reply, topic: str, found: Found) -> None:
    products = found.products
    if found.products_failed:
        admit_failure(reply)
        return
    if not products:
        reply.event(EventKind.UNANSWERED, topic)
        if reply.phrase("product_none", once=True):
            reply.await_answer(Pending(awaits=Awaits.PRODUCT, topic=topic))
        else:
            reply.hand_over(Reason.NO_ANSWER)
        return
    skus = tuple(product.sku for product in products)
    goods = reply.state.goods
    goods.skus, goods.named = skus, ""
    names = (*goods.names, *(product.name for product in (*products, *found.instead)))
    goods.names = tuple(dict.fromkeys(names))[-REMEMBERED_NAMES:]
    if len(products) > 1:
        goods.listed = skus
        choices = {product.name: product.sku for product in products}
        reply.await_answer(Pending(awaits=Awaits.PRODUCT, topic=topic, choices=choices))
    if not _describe(reply, found):
        # The question is about something that is not on file, or is put in words that we do not know.
        reply.event(EventKind.UNANSWERED, topic)
        is_repeated = reply.turn.does(Act.REPEATS)
        cards = "\n".join(_entry(reply, product, list(product.attributes)) for product in products)
        if not is_repeated and reply.phrase("product_nothing_more", {"PRODUCTS": cards}, once=True):
            reply.offer_person()
        else:
            reply.hand_over(Reason.NO_ANSWER)
    elif found.other_variants:
        entries = (_entry(reply, product, []) for product in found.other_variants)
        reply.phrase("product_other_variants", {"PRODUCTS": "\n".join(entries)}, once=True)
    elif found.instead:
        entries = (_entry(reply, product, list(product.asked_attributes)) for product in found.instead)
        if reply.phrase("product_instead", {"PRODUCTS": "\n".join(entries)}, once=True):
            # "It" may now mean either, so the next answer covers both.
            goods.skus = (*(product.sku for product in found.instead), *skus)


def _describe(reply: Reply, found: Found) -> bool:
    """As narrow an answer as the question: an attribute, the price and stock, or the whole card."""
    products = found.products
    if found.over_budget:
        return _list(reply, products, "product_over_budget")
    if found.comparison and _compare(reply, products, found.comparison):
        return True
    if len(products) > 1 and not found.from_fallback:
        return _list(reply, products, "product_many")
    asks_attribute = any(product.asked_attributes for product in products)
    # Which variant there is, is a question of stock.
    asks_price = reply.turn.wants(Detail.PRICE) or found.names_variant
    if not (asks_attribute or (asks_price and found.from_fallback) or found.names_variant):
        if len(products) > 1:
            return _list(reply, products, "product_many")
        if (
            found.leaves_question_open
            and not asks_price
            and (found.from_fallback or _is_known(reply, products[0]))
        ):
            return False
        card = _entry(reply, products[0], list(products[0].attributes))
        if reply.phrase("product_one", {"PRODUCT": card}, once=reply.avoids_repeats):
            return True
    # A product that the customer did not name is a suggestion, and comes with its price.
    if asks_price or (asks_attribute and not (found.from_fallback or _is_known(reply, products[0]))):
        entries = (_entry(reply, product, list(product.asked_attributes)) for product in products)
        return reply.phrase("product_one", {"PRODUCT": "\n".join(entries)})
    for product in products:
        if asked := product.asked_attributes:
            more = (f"{_in_sentence(name)}: {product.attributes[name]}" for name in asked[1:])
            value = "; ".join([product.attributes[asked[0]], *more])
            values = {"PRODUCT_NAME": product.name, "ATTRIBUTE": _in_sentence(asked[0]), "VALUE": value}
            reply.phrase("product_attribute", values)
    return asks_attribute


def _compare(reply: Reply, products: tuple[PublicProduct, ...], comparison: Comparison) -> bool:
    """Names the one that wins, above the values."""
    names = list(comparison.attributes)
    entries = (f"{place}. {_entry(reply, product, names)}" for place, product in enumerate(products, start=1))
    # As said of two products, and of more.
    merits = alternatives(reply.turn.book.phrases[comparison.merit].wording[reply.turn.language])
    values = {
        "PRODUCTS": "\n".join(entries),
        "PRODUCT_NAME": comparison.winner.name,
        "PRODUCT_MERIT": merits[-1 if len(products) > 2 else 0],
    }
    if not names:
        # Whoever asks which is cheaper goes on to ask about that one.
        reply.state.goods.skus = (comparison.winner.sku,)
    return reply.phrase("product_many", values, once=reply.avoids_repeats)


def _is_known(reply: Reply, product: PublicProduct) -> bool:
    goods = reply.turn.state.goods
    return product.is_named or product.sku in (*goods.skus, *goods.listed)


def _list(reply: Reply, products: tuple[PublicProduct, ...], phrase: str) -> bool:
    asked = [name for product in products for name in product.asked_attributes]
    shared = [name for name in products[0].attributes if all(name in other.attributes for other in products)]
    # What sets them apart is what helps to choose.
    shared.sort(key=lambda name: len({product.attributes[name] for product in products}) == 1)
    names = list(dict.fromkeys(asked)) or shared[:COMPARED_ATTRIBUTES]
    entries = (f"{place}. {_entry(reply, product, names)}" for place, product in enumerate(products, start=1))
    return reply.phrase(phrase, {"PRODUCTS": "\n".join(entries)}, once=reply.avoids_repeats)


def _entry(reply: Reply, product: PublicProduct, names: list[str]) -> str:
    by_offer: dict[str, list[str]] = {}
    for variant in product.variants:
        by_offer.setdefault(_offer(reply, variant), []).append(variant.label)
    offers = [f"{' / '.join(labels)} — {offer}" for offer, labels in by_offer.items()]
    heading = [f"{product.name}:", *offers] if offers else [f"{product.name} — {_offer(reply, product)}"]
    details = " · ".join(
        f"{name}: {product.attributes[name]}" for name in names if name in product.attributes
    )
    return "\n".join(filter(None, [*heading, details, product.url]))


def _offer(reply: Reply, goods: PublicProduct | PublicVariant) -> str:
    price = format_money(goods.price, reply.turn.book.business.currency, reply.turn.language)
    return f"{price}, {reply.label('product_in_stock' if goods.in_stock else 'product_out_of_stock')}"


def _in_sentence(name: str) -> str:
    return name.lower() if name[1:].islower() else name
