"""An import from the admin: uploaded, checked in the background, confirmed, saved in the background."""

from datetime import timedelta
from io import BytesIO
from typing import Any

from django.contrib.auth.models import User
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.tables.cells import Spelling
from policies.tables.importer import Importer
from policies.tables.models import Import
from policies.tables.problems import TableError

IMPORTERS = {
    "orders": "policies.catalogue.importers.OrderImporter",
    "products": "policies.catalogue.importers.ProductImporter",
    "articles": "policies.knowledge.importer.ArticleImporter",
}
AT_WORK = (Import.State.CHECKING, Import.State.SAVING)
STALLED_AFTER = timedelta(minutes=3)
# Or a file that takes more memory than there is would bring the server down every few minutes, for ever.
MAX_ATTEMPTS = 3
KEPT_FOR = timedelta(days=1)


def importer_for(table: str) -> Importer[Any]:
    importer: Importer[Any] = import_string(IMPORTERS[table])()
    return importer


def start_import(user: User, table: str, file_name: str, content: bytes, spelling: Spelling) -> Import:
    job = Import.objects.create(
        user=user,
        table=table,
        file_name=file_name,
        content=content,
        staff_language=translation.get_language() or "en",
        **spelling._asdict(),
    )
    _queue(job.pk)
    return job


def confirm_import(user: Actor, job: Import) -> None:
    if _update(job, Import.State.CHECKED, state=Import.State.SAVING, percent=0, attempts=0):
        audit(user, job, _("Confirmed the import."))
        _queue(job.pk)


def cancel_import(job: Import) -> None:
    """The file and its preview go at once, since they may hold customers' data."""
    Import.objects.filter(pk=job.pk, state=Import.State.CHECKED).delete()


def discard_imports(table: str, reason: str) -> None:
    """Drops every file, preview and quoted cell that is still held. None of them can be saved afterwards."""
    held = Import.objects.filter(table=table).exclude(state=Import.State.DONE)
    held.update(state=Import.State.FAILED, report={"problems": [reason]}, content=b"")


def advance_import(job_id: int) -> None:
    """Safe to run twice: saving the same rows again changes nothing."""
    job = Import.objects.filter(pk=job_id, state__in=AT_WORK).first()
    if not job:
        return
    with translation.override(job.staff_language):
        if job.attempts >= MAX_ATTEMPTS:
            _fail(job, _("The server stopped on this file several times. Split it up."))
            return
        _update(job, job.state, attempts=job.attempts + 1)
        try:
            _check_or_save(job)
        except (OperationalError, InterfaceError):
            # The database is away, and the sweeper comes back to the import.
            raise
        except TableError as error:
            _fail(job, *error.problems)
        except Exception:
            _fail(job, _("Something went wrong on the server. Its log has the cause."))
            raise


def sweep_imports() -> None:
    """Take up again what a stopped worker left, and forget old files."""
    Import.objects.filter(updated_at__lt=timezone.now() - KEPT_FOR).delete()
    stalled = Import.objects.filter(state__in=AT_WORK, updated_at__lt=timezone.now() - STALLED_AFTER)
    for job in stalled.only("state"):
        _update(job, job.state)
        _queue(job.pk)


def without_files() -> QuerySet[Import]:
    return Import.objects.defer("content")


def _check_or_save(job: Import) -> None:
    def progress(done: int, total: int) -> None:
        # Each update rewrites the row, file and all.
        if (percent := 20 + 80 * done // total // 10 * 10) != job.percent:
            job.percent = percent
            _update(job, job.state, percent=percent)

    importer = importer_for(job.table)
    table = importer.read(BytesIO(job.content), job.file_name, Spelling(job.date_order, job.decimal_mark))
    plan = importer.plan_table(table, progress)
    report = {"created": plan.created, "updated": plan.updated, "unchanged": plan.unchanged}
    if job.state == Import.State.CHECKING:
        shown = {"ignored": table.ignored_headers, "preview": importer.preview(plan.first_records)}
        _update(job, job.state, state=Import.State.CHECKED, report=report | shown)
        return
    with transaction.atomic():
        if _update(job, job.state, state=Import.State.DONE, report=report, content=b""):
            importer.save(plan)


def _fail(job: Import, *problems: str) -> None:
    _update(job, job.state, state=Import.State.FAILED, report={"problems": problems}, content=b"")


def _update(job: Import, if_state: str, **changes: object) -> bool:
    return bool(Import.objects.filter(pk=job.pk, state=if_state).update(updated_at=timezone.now(), **changes))


def _queue(job_id: int) -> None:
    from policies.tables.tasks import run_import

    transaction.on_commit(lambda: run_import.delay(job_id), robust=True)
