import time
from typing import Any

from django.core.management.base import CommandError, CommandParser

from conversations.actions.journal import Refused
from policies.audit import command_line_user
from policies.commands import InstalledCommand
from releases.models import Run
from releases.runs.actions import start_publishing
from releases.runs.work import carry_out
from releases.scenarios.files import as_text
from releases.scenarios.transcript import load
from routing.store import has_unpublished_changes


class Command(InstalledCommand):
    help = "Check the draft, run the scenarios and publish it. For rules kept in git, after import_rules."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--reason", required=True, help="What changed and why, for the history.")
        parser.add_argument("--override", default="", metavar="WHY", help="Publish though scenarios fail.")

    def handle(self, *args: Any, reason: str, override: str, **options: Any) -> None:
        if not has_unpublished_changes():
            self.stdout.write("The draft is already published.")
            return
        try:
            run = start_publishing(
                command_line_user(), reason, override_reason=override.strip(), in_background=False
            )
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal
        self.stderr.write("Training, then running the scenarios…")
        while run.is_unfinished:
            carry_out(run.pk)
            time.sleep(0.1)
            run.refresh_from_db()
        for result in run.results.exclude(failure="").order_by("pk"):
            self.stdout.write(f"FAIL ({result.failure}) {result.title}\n{as_text(load(result.transcript))}")
        self.stdout.write(f"{run.passed} passed, {run.failed} failed.")
        if run.status != Run.Status.PUBLISHED:
            raise CommandError(f"Nothing was published. The run's status: {run.get_status_display()}.")
        self.stdout.write(f"Published release {run.revision_id}.")
