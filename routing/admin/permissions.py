"""For pages that reach every rule, and so need the right on every table."""

from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from routing.rulebook.draft import SECTIONS


def may_on_all_rules(request: HttpRequest, action: str) -> bool:
    """Changing implies viewing."""
    return all(
        any(
            request.user.has_perm(f"{model._meta.app_label}.{get_permission_codename(right, model._meta)}")
            for right in (action, "change")
        )
        for model in SECTIONS.values()
    )


def require_on_all_rules(request: HttpRequest, action: str) -> None:
    if not may_on_all_rules(request, action):
        raise PermissionDenied
