"""Changes to single records; the admin audits them. A record that staff save stops being demo data."""

from datetime import date
from hashlib import sha256
from secrets import token_urlsafe
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from policies.catalogue.models import ApiKey, Product, Record
from policies.catalogue.search.index import PRODUCTS
from policies.catalogue.search.terms import product_terms
from policies.models import Business


def save_record(record: Record) -> None:
    record.normalise()
    record.is_demo = False
    record.save()


@transaction.atomic
def save_product(product: Product) -> None:
    product.terms = product_terms(product)
    product.is_demo = False
    product.save()
    PRODUCTS.mark_changed()


@transaction.atomic
def delete_products(products: QuerySet[Product]) -> None:
    if products.delete()[0]:
        PRODUCTS.mark_changed()


@transaction.atomic
def end_finished_sales() -> None:
    over = Product.objects.filter(sale_ends_on__lt=business_today(Business.load()), old_price__isnull=False)
    if over.update(price=F("old_price"), old_price=None, sale_ends_on=None):
        PRODUCTS.mark_changed()


def business_today(business: Business) -> date:
    return timezone.localdate(timezone=ZoneInfo(business.time_zone))


def issue_key(key: ApiKey) -> str:
    """Only its digest is kept, so this is the one time that the secret can be seen."""
    secret = f"sb_{token_urlsafe(32)}"
    key.digest, key.ending = _digest(secret), secret[-4:]
    key.save()
    return secret


def use_key(secret: str) -> ApiKey | None:
    key = ApiKey.objects.filter(digest=_digest(secret)).first()
    if key:
        ApiKey.objects.filter(pk=key.pk).update(used_at=timezone.now())
    return key


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
