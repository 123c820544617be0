"""The product tool. Only the fields of PublicProduct leave it."""

from functools import partial

from language.order_numbers import tokens_in
from language.words import stems
from policies.catalogue.models import Product
from policies.catalogue.models.product import read_attributes
from policies.catalogue.search.attributes import asked_attributes
from policies.catalogue.search.find import MOST_PRODUCTS, Matches, alike_with, find_products
from policies.catalogue.search.vocabulary import is_negative
from policies.catalogue.sources import shelf_for
from policies.catalogue.variants import described, label_of, variants_of
from routing.tools.types import Found, ProductLookup, PublicProduct, PublicVariant


def look_up_products(lookup: ProductLookup) -> Found:
    earlier = (lookup.picked or _named_in(lookup.earlier_words) or lookup.fallback_skus)[:MOST_PRODUCTS]
    shelf, matches = shelf_for(lookup.query, earlier), Matches()
    if shelf and lookup.picked:
        matches = Matches(shelf.load(earlier), from_earlier=True)
    elif shelf:
        matches = find_products(shelf, lookup.query, lookup.budget, earlier, lookup.age)
    asked = list(lookup.attributes) if lookup.picked else _asked_attributes(lookup, matches)
    public = partial(_public, language=lookup.language, asked=asked)
    families = [variants_of(product) for product in matches.products]
    named = [_named_variants(lookup, variants) for variants in families]
    meant = (public(some or variants) for some, variants in zip(named, families, strict=True))
    products = tuple({product.sku: product for product in meant}.values())
    in_stock = (
        [variant for variant in variants if variant.in_stock]
        for some, variants in zip(named, families, strict=True)
        if some and not any(variant.in_stock for variant in some)
    )
    lacking = _lacked_by_all(products)
    alike = alike_with(shelf, matches.products, lacking) if shelf and lacking else []
    return Found(
        products=products,
        instead=tuple(public([product]) for product in alike),
        names_variant=any(named),
        other_variants=tuple(public(variants) for variants in in_stock if variants),
        over_budget=matches.over_budget,
        from_fallback=matches.from_earlier,
    )


def _asked_attributes(lookup: ProductLookup, matches: Matches) -> list[str]:
    """ "Is it plastic?" finds the material of one of them, and asks about that of each."""
    names = " ".join(name for product in matches.products for name in product.name.values())
    naming = set() if matches.from_earlier else set(stems(names))
    return [
        name
        for item in matches.products
        for name in asked_attributes(lookup.query, item, lookup.language, naming)
    ]


def _named_variants(lookup: ProductLookup, variants: list[Product]) -> list[Product]:
    if len(variants) == 1:
        return []
    typed = {token.casefold() for token in tokens_in(lookup.query)}
    labels = [label_of(variant, lookup.language) for variant in variants]
    by_sku = [variant for variant in variants if variant.sku.casefold() in typed]
    return by_sku or [variants[place] for place in described(lookup.query, labels)]


def _public(variants: list[Product], language: str, asked: list[str]) -> PublicProduct:
    """Several variants are shown as one product, with the attributes that they share."""
    first, is_one = variants[0], len(variants) == 1
    each = [variant.attributes_in(language) for variant in variants]
    shared = {name: value for name, value in each[0].items() if all(own.get(name) == value for own in each)}
    # A variant's name already says its options.
    asked = [name for name in asked if name not in read_attributes(first.options)]
    return PublicProduct(
        sku=first.sku,
        name=first.name_in(language) if is_one else first.base_name_in(language),
        price=min(variant.price for variant in variants),
        in_stock=any(variant.in_stock for variant in variants),
        url=first.url,
        category=first.category,
        attributes=shared,
        variants=() if is_one else tuple(public_variant(variant, language) for variant in variants),
        asked_attributes=tuple(name for name in dict.fromkeys(asked) if name in shared),
    )


def public_variant(variant: Product, language: str) -> PublicVariant:
    label = label_of(variant, language)
    return PublicVariant(sku=variant.sku, label=label, price=variant.price, in_stock=variant.in_stock)


def _lacked_by_all(products: tuple[PublicProduct, ...]) -> str:
    """The attribute that was asked about, if each product's value for it is "none"."""
    asked = products[0].asked_attributes if products else ()
    return next(
        (name for name in asked if all(is_negative(p.attributes.get(name, "no")) for p in products)), ""
    )


def _named_in(text: str) -> tuple[str, ...]:
    shelf = shelf_for(text, ()) if text else None
    return tuple(product.sku for product in find_products(shelf, text, None, ()).products) if shelf else ()
