"""The variants of one product, and which of them a customer means."""

from collections.abc import Sequence

from language.words import stems
from policies.catalogue.models import Product
from policies.catalogue.models.product import read_attributes

MOST_VARIANTS = 100


def variants_of(product: Product) -> list[Product]:
    """With the product itself. One from a live connection has no others."""
    if not (product.pk and product.variant_of):
        return [product]
    return list(Product.objects.filter(variant_of=product.variant_of).order_by("pk")[:MOST_VARIANTS])


def label_of(variant: Product, language: str) -> str:
    """Some exports have no options, and put the size in the name."""
    return ", ".join(read_attributes(variant.options).values()) or variant.name_in(language)


def described(text: str, labels: Sequence[str]) -> list[int]:
    """The places of the labels that share most with the text, of the words that tell them apart."""
    own = [set(stems(label)) for label in labels]
    said = set(stems(text)) - (set.intersection(*own) if len(own) > 1 else set())
    shared = [len(said & each) for each in own]
    return [place for place, count in enumerate(shared) if count and count == max(shared)]
