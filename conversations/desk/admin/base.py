"""What the desk's pages and the journals share."""

from collections.abc import Callable
from functools import wraps
from itertools import chain
from typing import Any

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.utils import get_fields_from_path
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, re_path, reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_stubs_ext import StrOrPromise

from conversations.actions.journal import Refused
from conversations.desk import export
from conversations.desk.models import SearchEntry
from conversations.desk.search import newest_ids
from conversations.desk.titles import with_titles
from policies.admin_base import CappedPaginator, JournalAdmin, require
from policies.audit import audit
from routing.store import published_book

View = Callable[..., Any]


def action(view: View) -> View:
    """A button of the desk: 204 when done, or 409 with the reason for the operator."""

    @require_POST
    @wraps(view)
    def answered(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            if any("\0" in str(value) for value in request.POST.values()):
                raise Refused(_("The text holds a character that cannot be stored."))
            view(request, **kwargs)
        except Refused as refusal:
            return JsonResponse({"detail": str(refusal)}, status=409)
        return HttpResponse(status=204)

    return answered


class DeskAdmin(JournalAdmin):
    """Each row opens its dialogue."""

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(route, self.admin_site.admin_view(view), name=f"conversations_{self.opts.model_name}_{name}")
            for route, name, view in self.pages()
        ]
        return [*own, *super().get_urls()]

    def pages(self) -> list[tuple[str, str, View]]:
        """Routes, names and views besides the admin's own."""
        return []

    def row_or_404(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (row := self.get_object(request, object_id)):
            raise Http404
        return row

    def anchor(self, row: Any) -> int | None:
        """The message to scroll to."""
        return None

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        row = self.row_or_404(request, object_id)
        url = reverse("admin:conversations_conversation_change", args=[row.conversation_id])
        return redirect(f"{url}?whole=1#m{anchor}" if (anchor := self.anchor(row)) else url)


class ExportedAdmin(DeskAdmin):
    """A journal that can be downloaded as it is filtered."""

    change_list_template = "desk/journal.html"
    list_filter_submit = True
    sortable_by = ()
    actions = None
    exported: list[str]
    # Columns that are no field, by their titles.
    exported_extras: dict[StrOrPromise, Subquery] = {}

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.export_view)
        name = f"conversations_{self.opts.model_name}_export"
        return [re_path(r"^export\.(?P<kind>csv|xlsx)$", view, name=name), *super().get_urls()]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Each row gets the rulebook, so that its columns can name keys with no query of their own."""
        changelist, book = super().get_changelist_instance(request), published_book()
        for row in changelist.result_list:
            row.book = book
        return changelist

    def found_ids(self, request: HttpRequest, entries: QuerySet[SearchEntry]) -> Any:
        """Of the messages that a search finds: all for an export, and the newest for a page."""
        is_exporting = request.path.endswith((".csv", ".xlsx"))
        return entries.values("pk") if is_exporting else newest_ids(entries, CappedPaginator.LIMIT)

    def export_view(self, request: HttpRequest, kind: str) -> HttpResponseBase:
        user = require(request, "desk.export_journals")
        require(request, f"conversations.view_{self.opts.model_name}")
        try:
            rows = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters as error:
            raise BadRequest from error
        if kind == "xlsx" and rows.order_by()[export.MAX_XLSX_ROWS :].exists():
            too_many = _("An XLSX file can have at most %(limit)d rows. Narrow the filters, or choose CSV.")
            self.message_user(request, too_many % {"limit": export.MAX_XLSX_ROWS}, messages.ERROR)
            journal = reverse(f"admin:conversations_{self.opts.model_name}_changelist")
            return redirect(f"{journal}?{request.GET.urlencode()}")
        about = {"journal": capfirst(self.opts.verbose_name_plural), "format": kind.upper()}
        audit(user, user, _("Exported the journal “%(journal)s” as %(format)s.") % about)
        paths = {name: get_fields_from_path(self.model, name) for name in self.exported}
        titles = [*(path[0].verbose_name for path in paths.values()), *self.exported_extras]
        values = rows.values_list(*self.exported, *self.exported_extras.values()).iterator(export.BATCH)
        if kind == "xlsx":
            values = with_titles(published_book(), [path[-1] for path in paths.values()], values)
        table = chain([[capfirst(str(title)) for title in titles]], values)
        return export.spreadsheet(request, f"{self.opts.model_name}s", kind, table)
