"""The import pages that a list in the admin can have."""

from pathlib import Path
from typing import Any

from django.contrib.auth import get_permission_codename
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action, display

from policies.admin_base import BigTableAdmin, admin_page
from policies.tables import actions, jobs
from policies.tables.forms import MappingForm, UploadForm

SAMPLES = Path(__file__).parent / "samples"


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
        if not self.has_delete_permission(request):
            del form.fields["removes_missing"]
        if form.is_valid():
            assert isinstance(request.user, User)
            job = actions.start_import(request.user, self.table, **form.cleaned_data)
            return redirect(f"admin:import_{self.table}", job.pk)
        return self._page(request, "tables/upload.html", form=form, columns=importer.file_columns())

    def job_view(self, request: HttpRequest, job_id: int) -> HttpResponse:
        if not self.has_import_permission(request):
            raise PermissionDenied
        job = get_object_or_404(jobs.without_files(), pk=job_id, table=self.table, user=request.user.pk)
        if "cancel" in request.POST:
            actions.cancel_import(job)
            return redirect(self._list_url())
        is_mapping = "check" in request.POST
        form = MappingForm(job, request.POST if is_mapping else None) if job.state in jobs.WAITING else None
        if form and form.is_valid():
            actions.check_again(job, form.choices())
            return redirect(request.path)
        if request.method == "POST" and not is_mapping:
            actions.confirm_import(request.user, job)
            return redirect(request.path)
        page = self._page(
            request, "tables/job.html", job=job, form=form, is_at_work=job.state in jobs.AT_WORK
        )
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
