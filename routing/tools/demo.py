"""A starter pack's demo records, products and articles."""

from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.catalogue.actions import delete_products
from policies.catalogue.models import Product, Record
from policies.knowledge.actions import delete_articles
from policies.knowledge.indexing import index_articles, waiting_articles
from policies.knowledge.models import Article
from policies.models import Business
from policies.tables.jobs import importer_for
from policies.tables.read import Row
from routing.install import pack_installed
from routing.packs import pack_file

MODELS = (Record, Product, Article)


def has_demo_data() -> bool:
    return any(model.objects.filter(is_demo=True).exists() for model in MODELS)


@transaction.atomic
def remove_demo_data(user: Actor) -> None:
    for model in MODELS:
        for record in model.objects.filter(is_demo=True):
            audit(user, record, _("Removed with the demo data."))
    Record.objects.filter(is_demo=True).delete()
    delete_products(Product.objects.filter(is_demo=True))
    delete_articles(Article.objects.filter(is_demo=True))


@receiver(pack_installed)
def load_demo_data(name: str, user: Actor, **kwargs: object) -> None:
    """Replaces the previous pack's, and stays out of a table that already holds real records."""
    remove_demo_data(user)
    for table, records in pack_file(name, "demo.yaml").items():
        importer = importer_for(table)
        if not importer.model.objects.exists():
            importer.save(importer.plan([Row(table, _dated(record)) for record in records], is_demo=True))
    if articles := waiting_articles().filter(is_demo=True):
        index_articles(articles)


def _dated(record: dict[str, Any]) -> dict[str, Any]:
    """The file gives dates as days from the day of install."""
    days = {key: value for key, value in record.items() if key.endswith("_on")}
    today = timezone.localdate(timezone=ZoneInfo(Business.load().time_zone)) if days else timezone.localdate()
    return record | {key: today + timedelta(days=value) for key, value in days.items()}
