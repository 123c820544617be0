from typing import Any

from django import template

from routing.models import ClosedTopic
from routing.rulebook.names import title_of
from routing.store import has_unpublished_changes, published_book

register = template.Library()


@register.inclusion_tag("routing/banner.html")
def unpublished_banner() -> dict[str, Any]:
    closed = ClosedTopic.objects.values_list("topic", flat=True)
    return {
        "is_unpublished": has_unpublished_changes(),
        "closed_topics": [title_of(published_book(), "topics", key) for key in closed],
    }
