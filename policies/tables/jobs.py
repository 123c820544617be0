"""An import from the admin: uploaded, checked in the background, confirmed, saved in the background."""

from dataclasses import asdict
from datetime import timedelta
from io import BytesIO
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from policies.tables.importer import Importer
from policies.tables.mappings import remember
from policies.tables.models import Import
from policies.tables.plan import PREVIEW_ROWS, preview
from policies.tables.problems import TableError
from policies.tables.read import Choices

IMPORTERS = {
    "orders": "policies.catalogue.importers.OrderImporter",
    "records": "policies.catalogue.importers.RecordImporter",
    "products": "policies.catalogue.importers.ProductImporter",
    "articles": "policies.knowledge.importer.ArticleImporter",
}
AT_WORK = (Import.State.CHECKING, Import.State.SAVING)
WAITING = (Import.State.UNCLEAR, Import.State.CHECKED)
STALLED_AFTER = timedelta(minutes=5)
# Or a file that takes more memory than there is would bring the server down every few minutes, for ever.
MAX_ATTEMPTS = 3
KEPT_FOR = timedelta(days=1)


def importer_for(table: str) -> Importer[Any]:
    importer: Importer[Any] = import_string(IMPORTERS[table])()
    return importer


def choices_of(job: Import) -> Choices:
    return Choices(job.date_order, job.decimal_mark, job.encoding, job.columns, job.values)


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
        update_job(job, job.state, attempts=job.attempts + 1)
        try:
            _check_or_save(job)
        except (OperationalError, InterfaceError):
            # The database is away, and the sweeper comes back to the import.
            raise
        except TableError as error:
            if error.outline:
                report = {"problems": error.problems, "outline": asdict(error.outline)}
                update_job(job, job.state, state=Import.State.UNCLEAR, report=report)
            else:
                _fail(job, *error.problems)
        except Exception:
            _fail(job, _("Something went wrong on the server. Its log has the cause."))
            raise


def delete_old_imports() -> None:
    Import.objects.filter(updated_at__lt=timezone.now() - KEPT_FOR).delete()


def claim_stalled_imports() -> list[int]:
    """Those that a stopped worker left. They do not count as stalled again for a while."""
    stalled = Import.objects.filter(state__in=AT_WORK, updated_at__lt=timezone.now() - STALLED_AFTER)
    return [job.pk for job in stalled.only("state") if update_job(job, job.state)]


def without_files() -> QuerySet[Import]:
    return Import.objects.defer("content")


def _check_or_save(job: Import) -> None:
    def progress(done: int, total: int) -> None:
        # Each update rewrites the row, file and all.
        if (percent := 20 + 80 * done // total // 10 * 10) != job.percent:
            job.percent = percent
            update_job(job, job.state, percent=percent)

    importer = importer_for(job.table)
    table = importer.read(BytesIO(job.content), job.file_name, choices_of(job))
    plan = importer.plan_table(table, progress, job.remove_up_to)
    counts = {
        name: getattr(plan, name) for name in ("created", "updated", "unchanged", "removed", "withheld")
    }
    if job.state == Import.State.CHECKING:
        removed = importer.model._default_manager.filter(pk__in=plan.removed_ids[:PREVIEW_ROWS])
        shown = {
            "ignored": table.ignored_headers,
            "notes": table.notes,
            "outline": asdict(table.outline),
            "preview": preview(plan.first_new),
            "changes": plan.changes_table(),
            "first_removed": [str(record) for record in removed],
        }
        update_job(job, job.state, state=Import.State.CHECKED, report=counts | shown, **asdict(table.choices))
        return
    with transaction.atomic():
        if update_job(job, job.state, state=Import.State.DONE, report=counts, content=b""):
            importer.save(plan)
            remember(importer.model, table)


def _fail(job: Import, *problems: str) -> None:
    update_job(job, job.state, state=Import.State.FAILED, report={"problems": problems}, content=b"")


def update_job(job: Import, if_state: str, **changes: object) -> bool:
    return bool(Import.objects.filter(pk=job.pk, state=if_state).update(updated_at=timezone.now(), **changes))
