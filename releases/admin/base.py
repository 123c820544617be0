from collections.abc import Callable
from functools import partial, update_wrapper

from django.http import HttpResponse
from django.urls import URLPattern, path
from unfold.admin import ModelAdmin

VIEW_RULES = "releases.view_release"
PUBLISH = "releases.publish_rules"
OVERRIDE = "releases.override_checks"
VIEW_RUNS = "releases.view_run"
START_RUNS = "releases.add_run"
VIEW_DIALOGUES = "conversations.view_conversation"
VIEW_ORDERS = "catalogue.view_order"


def page(admin: ModelAdmin, route: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
    """A view that takes the admin first, behind the admin's login."""
    guarded: Callable[..., HttpResponse] = admin.admin_site.admin_view(
        update_wrapper(partial(view, admin), view)
    )
    return path(route, guarded, name=f"{admin.opts.app_label}_{admin.opts.model_name}_{name}")
