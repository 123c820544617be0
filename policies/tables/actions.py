"""What staff do with an import from the admin."""

from dataclasses import asdict

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.tables.files import File
from policies.tables.jobs import WAITING, importer_for, update_job
from policies.tables.models import Import
from policies.tables.read import Choices
from policies.tables.tasks import queue_import


def start_import(user: User, table: str, file: File, removes_missing: bool = False) -> Import:
    job = Import.objects.create(
        user=user,
        table=table,
        file_name=file.name,
        content=file.content,
        remove_up_to=importer_for(table).newest_id() if removes_missing else 0,
        staff_language=translation.get_language() or "en",
    )
    queue_import(job.pk)
    return job


def check_again(job: Import, choices: Choices) -> None:
    restart = {"state": Import.State.CHECKING, "percent": 0, "attempts": 0}
    if job.state in WAITING and update_job(job, job.state, **restart, **asdict(choices)):
        queue_import(job.pk)


@transaction.atomic
def confirm_import(user: Actor, job: Import) -> None:
    if update_job(job, Import.State.CHECKED, state=Import.State.SAVING, percent=0, attempts=0):
        audit(user, job, _("Confirmed the import."))
        queue_import(job.pk)


def cancel_import(job: Import) -> None:
    """The file and its preview go at once, since they may hold customers' data."""
    Import.objects.filter(pk=job.pk, state__in=WAITING).delete()
