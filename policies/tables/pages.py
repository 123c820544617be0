"""The import pages that a list in the admin can have."""

from pathlib import Path
from typing import Any

from django import forms
from django.contrib.auth import get_permission_codename
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action, display
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget

from policies.admin_base import BigTableAdmin, admin_page
from policies.tables import jobs
from policies.tables.cells import Spelling, as_date, as_number
from policies.tables.files import MAX_FILE_MB, read_bytes
from policies.tables.importer import Importer
from policies.tables.problems import TableError
from policies.tables.read import MAX_ROWS

SAMPLES = Path(__file__).parent / "samples"
FROM_FILE = ("", _("Work it out from the file"))


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        max_length=255,
        widget=UnfoldAdminFileFieldWidget,
        help_text=_("Up to %(size)d MB and %(rows)d rows."),
    )
    date_order = forms.ChoiceField(
        label=_("Order of dates"),
        choices=[FROM_FILE, ("dmy", _("Day first: 31/12/2030")), ("mdy", _("Month first: 12/31/2030"))],
        required=False,
        widget=UnfoldAdminSelectWidget,
    )
    decimal_mark = forms.ChoiceField(
        label=_("Decimal mark"),
        choices=[FROM_FILE, (",", _("Comma: 1.500,50")), (".", _("Point: 1,500.50"))],
        required=False,
        widget=UnfoldAdminSelectWidget,
    )

    def __init__(self, importer: Importer[Any], *args: Any) -> None:
        super().__init__(*args)
        file = self.fields["file"]
        file.widget.attrs["accept"] = importer.extensions
        file.help_text = str(file.help_text) % {"size": MAX_FILE_MB, "rows": MAX_ROWS}
        for name, parse in {"date_order": as_date, "decimal_mark": as_number}.items():
            if all(column.parse is not parse for column in importer.columns()):
                del self.fields[name]

    def clean_file(self) -> tuple[str, bytes]:
        file = self.cleaned_data["file"]
        try:
            return file.name, read_bytes(file)
        except TableError as error:
            raise forms.ValidationError(list(error.problems)) from None


class ImportingAdmin(BigTableAdmin):
    # A key of `jobs.IMPORTERS`.
    table: str
    actions_list = ["upload"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("import/<int:job_id>/", view(self.job_view), name=f"import_{self.table}"),
            path("import/sample/", view(self.sample_view), name=f"sample_{self.table}"),
            *super().get_urls(),
        ]

    @display(description="", label=True)  # type: ignore[untyped-decorator]
    def demo(self, record: Any) -> str:
        return str(_("Demo")) if record.is_demo else ""

    def has_import_permission(self, request: HttpRequest) -> bool:
        needed = (get_permission_codename(verb, self.opts) for verb in ("add", "change"))
        return request.user.has_perms([f"{self.opts.app_label}.{name}" for name in needed])

    @action(description=_("Import a file"), url_path="import", icon="upload_file", permissions=["import"])  # type: ignore[untyped-decorator]
    def upload(self, request: HttpRequest) -> HttpResponse:
        importer = jobs.importer_for(self.table)
        form = UploadForm(importer, *([request.POST, request.FILES] if request.method == "POST" else []))
        if form.is_valid():
            assert isinstance(request.user, User)
            name, content = form.cleaned_data.pop("file")
            job = jobs.start_import(request.user, self.table, name, content, Spelling(**form.cleaned_data))
            return redirect(f"admin:import_{self.table}", job.pk)
        return self._page(request, "tables/upload.html", form=form, columns=importer.columns())

    def job_view(self, request: HttpRequest, job_id: int) -> HttpResponse:
        if not self.has_import_permission(request):
            raise PermissionDenied
        job = get_object_or_404(jobs.without_files(), pk=job_id, table=self.table, user=request.user.pk)
        if "cancel" in request.POST:
            jobs.cancel_import(job)
            return redirect(self._list_url())
        if request.method == "POST":
            jobs.confirm_import(request.user, job)
            return redirect(request.path)
        page = self._page(request, "tables/job.html", job=job, is_at_work=job.state in jobs.AT_WORK)
        if job.state in jobs.AT_WORK:
            page["Refresh"] = "1"
        return page

    def sample_view(self, request: HttpRequest) -> FileResponse:
        sample = SAMPLES / f"{self.table}.{'ru' if get_language() == 'ru' else 'en'}.csv"
        return FileResponse(sample.open("rb"), as_attachment=True, filename=f"{self.table}.csv")

    def _list_url(self) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def _page(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        return admin_page(
            self,
            request,
            template,
            _("Import a file"),
            table=self.table,
            list_url=self._list_url(),
            **context,
        )
