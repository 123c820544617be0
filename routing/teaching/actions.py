"""Changes to the ways to ask. Each takes effect at once, with no publish."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from language.search_vectors import embed_for_search, search_encoder_name
from policies.knowledge.models import Article
from policies.schema import article_pk, is_article_id
from policies.search.answers import stored
from routing.teaching.index import WAYS
from routing.teaching.models import WayToAsk

# Of customers' questions for one answer. The oldest give way.
MOST_LABELS = 40
REEMBEDDED_TOGETHER = 500


def of_answer(answer: str) -> dict[str, Any]:
    """The fields that tie a row to it."""
    return {"article_id": article_pk(answer)} if is_article_id(answer) else {"topic": answer}


def new_ways(answer: str, texts: Sequence[str], source: WayToAsk.Source, **fields: Any) -> list[WayToAsk]:
    """Unsaved. The encoder is slow, so call it before the transaction that saves them."""
    ways = [WayToAsk(text=text, source=source, **of_answer(answer), **fields) for text in texts]
    embed_ways(ways)
    return ways


def embed_ways(ways: Sequence[WayToAsk]) -> None:
    """Gives each its vector, in one pass of the encoder, and saves none."""
    if not ways:
        return
    for way, vector in zip(ways, embed_for_search([way.text for way in ways]), strict=True):
        way.vector, way.encoder = stored(vector), search_encoder_name()


@transaction.atomic
def add_ways(ways: Sequence[WayToAsk]) -> None:
    """Leaves out those that are known, and those of an article that has gone meanwhile."""
    articles = set(
        Article.objects.filter(pk__in={way.article_id or 0 for way in ways}).values_list("pk", flat=True)
    )
    for way in ways:
        own = WayToAsk.objects.filter(**of_answer(way.answer))
        if (way.topic or way.article_id in articles) and not own.filter(text=way.text).exists():
            way.save()
            labels = own.exclude(source=WayToAsk.Source.WRITTEN).order_by("-pk")
            own.filter(pk__in=list(labels.values_list("pk", flat=True)[MOST_LABELS:])).delete()
    if ways:
        WAYS.mark_changed()


@transaction.atomic
def delete_ways(ways: QuerySet[WayToAsk]) -> None:
    if ways.delete()[0]:
        WAYS.mark_changed()


def embed_stale_ways() -> None:
    """Those stored while another encoder was in use."""
    if not WayToAsk.objects.exists():
        return
    stale = list(WayToAsk.objects.exclude(encoder=search_encoder_name())[:REEMBEDDED_TOGETHER])
    embed_ways(stale)
    with transaction.atomic():
        if WayToAsk.objects.bulk_update(stale, ["vector", "encoder"]):
            WAYS.mark_changed()
