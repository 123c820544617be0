"""The product tool. Only the fields of PublicProduct leave it."""

from language.words import stems
from policies.catalogue.models import Product
from policies.catalogue.search.attributes import asked_attributes
from policies.catalogue.search.find import MOST_PRODUCTS, Matches, alike_with, find_products
from policies.catalogue.search.vocabulary import is_negative
from policies.catalogue.sources import shelf_for
from routing.tools.types import Found, ProductLookup, PublicProduct


def look_up_products(lookup: ProductLookup) -> Found:
    earlier = (_named_in(lookup.earlier_words) or lookup.fallback_skus)[:MOST_PRODUCTS]
    shelf = shelf_for(lookup.query, earlier)
    matches = find_products(shelf, lookup.query, lookup.budget, earlier) if shelf else Matches()
    names = " ".join(name for product in matches.products for name in product.name.values())
    naming = set() if matches.from_earlier else set(stems(names))
    # "Is it plastic?" finds the material of one of them, and asks about that of each.
    asked = [
        name
        for item in matches.products
        for name in asked_attributes(lookup.query, item, lookup.language, naming)
    ]

    def public(product: Product) -> PublicProduct:
        attributes = product.attributes_in(lookup.language)
        return PublicProduct(
            sku=product.sku,
            name=product.name_in(lookup.language),
            price=product.price,
            in_stock=product.in_stock,
            url=product.url,
            category=product.category,
            attributes=attributes,
            asked_attributes=tuple(name for name in dict.fromkeys(asked) if name in attributes),
        )

    products = tuple(map(public, matches.products))
    lacking = _lacked_by_all(products)
    return Found(
        products=products,
        instead=tuple(map(public, alike_with(shelf, matches.products, lacking))) if shelf and lacking else (),
        over_budget=matches.over_budget,
        from_fallback=matches.from_earlier,
    )


def _lacked_by_all(products: tuple[PublicProduct, ...]) -> str:
    """The attribute that was asked about, if each product's value for it is "none"."""
    asked = products[0].asked_attributes if products else ()
    return next(
        (name for name in asked if all(is_negative(p.attributes.get(name, "no")) for p in products)), ""
    )


def _named_in(text: str) -> tuple[str, ...]:
    shelf = shelf_for(text, ()) if text else None
    return tuple(product.sku for product in find_products(shelf, text, None, ()).products) if shelf else ()
