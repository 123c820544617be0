"""A starter pack's demo orders, products and articles."""

from django.db import transaction

from policies.audit import Actor
from policies.catalogue.models import Order, Product
from policies.knowledge.models import Article


def has_demo_data() -> bool:
    return any(model.objects.filter(is_demo=True).exists() for model in (Order, Product, Article))


@transaction.atomic
def remove_demo_data(user: Actor) -> None:
    for model in (Order, Product, Article):
        model.objects.filter(is_demo=True).delete()
