"""Bases that the admin pages of every app share."""

from functools import cached_property
from typing import Any

from django.contrib.admin import ShowFacets
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin


class CappedPaginator(Paginator[Any]):
    """Stops counting at `LIMIT` rows, so that a list is as quick at a million. Filters reach the rest."""

    LIMIT = 10_000

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[: self.LIMIT].count()

    @property
    def is_capped(self) -> bool:
        return self.count == self.LIMIT


class BigTableAdmin(ModelAdmin):
    """Never counts the whole table."""

    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = ShowFacets.NEVER
    list_per_page = 50

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing = super().get_changelist_instance(request)
        if not (listing.has_active_filters or listing.query):
            # Or the theme offers to "show all" on a list that already does.
            listing.full_result_count = listing.result_count
        return listing


class JournalAdmin(BigTableAdmin):
    """Rows that no page can add, edit or delete."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class SingletonAdmin(ModelAdmin):
    """For a `policies.models.base.Singleton`: its list page is its form."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Model:
        row: Model = self.model.load()
        return row

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"show_save_and_continue": False, **(extra_context or {})}
        response: HttpResponse = self.change_view(request, "1", extra_context=context)
        return response


class ServiceAdmin(ModelAdmin):
    """A form with another service's secrets, and a button that tests them."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The read-only page would print the secrets."""
        return bool(self.has_change_permission(request, obj))

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        """Unfold offers its buttons only on a saved row, and a new address is what most needs a test."""
        buttons = {"actions_submit_line": self.get_actions_submit_line(request, 0)}
        response: HttpResponse = super().add_view(request, form_url, buttons | (extra_context or {}))
        return response


def require(request: HttpRequest, *any_of: str) -> User:
    """The signed-in user, if they hold one of these permissions."""
    if not isinstance(request.user, User) or not any(map(request.user.has_perm, any_of)):
        raise PermissionDenied
    return request.user


def admin_page(
    admin: ModelAdmin, request: HttpRequest, template: str, title: StrOrPromise, **context: object
) -> TemplateResponse:
    """A page of your own inside the admin's frame. The view checks permissions itself."""
    request.current_app = admin.admin_site.name
    frame = {**admin.admin_site.each_context(request), "opts": admin.opts, "title": title}
    return TemplateResponse(request, template, frame | context)
