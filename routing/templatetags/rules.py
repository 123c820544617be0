from typing import Any

from django import template

from routing.store import has_unpublished_changes

register = template.Library()


@register.inclusion_tag("routing/banner.html")
def unpublished_banner() -> dict[str, Any]:
    return {"is_unpublished": has_unpublished_changes()}
