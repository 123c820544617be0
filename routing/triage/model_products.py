"""The products that the model reader is shown, and the lookup that its values come to."""

from collections.abc import Mapping, Sequence

from language.cues import is_question
from routing.tools.run import LookUp
from routing.tools.types import ProductLookup, PublicProduct
from routing.triage.context.own_goods import only_names_products, product_lookup
from routing.triage.context.utterance import Utterance
from routing.triage.model_values import by_number

PRODUCT_FORM = (
    "products: the listed products that they ask about, by number, as 1,3",
    "details: the names of those products' attributes that tell just what is asked, as Weight,Colour",
    "search: if they want other products, a few words to search the catalogue for: the name or kind, and a "
    'wanted quality, never a rejected one; "gift" if any kind will do. '
    'No products or search for "another" or "a cheaper one"',
    "age: of whoever it is for, in digits",
)
CARD_LETTERS, SEARCH_LETTERS = 600, 100

Cards = Sequence[PublicProduct]


def cards_for(message: Utterance, look_up: LookUp) -> Cards | None:
    """Those in talk, and those that the message's own words find. None if it is not about products."""
    goods = message.state.goods
    if not (message.close_product_topic or goods.skus or message.shows_products(message.state.topic)):
        return None
    in_talk = tuple(dict.fromkeys((*goods.listed, *goods.skus)))
    shown = look_up([ProductLookup(query="", language=message.language, picked=in_talk)]) if in_talk else None
    cards = (*(shown.products if shown else ()), *look_up([product_lookup(message)]).products)
    return list({card.name: card for card in cards}.values())


def is_plain_lookup(message: Utterance, look_up: LookUp) -> bool:
    """It names products, or asks for an attribute of one in a few words, so the search has read it all."""
    found = look_up([product_lookup(message)])
    is_about_one = message.is_short and is_question(message.triage.text) and len(found.products) == 1
    asks_attribute = is_about_one and found.products[0].asked_attributes
    return bool(asks_attribute or found.products_failed or only_names_products(message.triage.text, found))


def card_lines(cards: Cards) -> list[str]:
    lines = []
    for number, card in enumerate(cards, start=1):
        details = [f"{name}: {value}" for name, value in card.attributes.items()]
        stock = "in stock" if card.in_stock else "out of stock"
        line = "; ".join([f"{number}. {card.name}", str(card.price), stock, *details])
        lines.append(" ".join(line.split())[:CARD_LETTERS])
    return lines


def lookup_of(message: Utterance, cards: Cards, values: Mapping[str, str]) -> ProductLookup | None:
    """None if the values change nothing. The search words are only searched for, and never said."""
    lookup, age = product_lookup(message), values.get("age", "")
    if age.isascii() and age.isdecimal() and len(age) <= 2:
        lookup = lookup.model_copy(update={"age": int(age)})
    picked = [card for each in values.get("products", "").split(",") if (card := by_number(cards, each))]
    details = [each.strip() for each in values.get("details", "").split(",")]
    attributes = tuple(name for card in picked for name in card.attributes if name.lower() in details)
    if not attributes and (search := values.get("search", "")[:SEARCH_LETTERS]):
        return lookup.model_copy(update={"query": search, "fallback_skus": (), "earlier_words": ""})
    if not picked:
        return None if lookup.age is None else lookup
    skus = tuple(dict.fromkeys(card.sku for card in picked))
    return lookup.model_copy(update={"picked": skus, "attributes": attributes})
