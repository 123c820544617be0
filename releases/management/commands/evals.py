import time
from argparse import FileType
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import CommandError, CommandParser

from policies.commands import InstalledCommand
from releases.scenarios.files import as_junit, as_text, read_scenarios
from releases.scenarios.play import Played, play_all
from releases.scenarios.schema import ScenarioSpec
from releases.scenarios.store import scenarios_for
from releases.scenarios.transcript import spent, verdict
from routing.provider.client import is_configured
from routing.rulebook.draft import draft_book
from routing.rulebook.exchange import BadRules
from routing.store import current, current_book, draft_rules

COULD_NOT_RUN = 2


class Command(InstalledCommand):
    help = "Run the scenarios. Exits with 1 if any fails, 2 if none could run. Journals and alerts nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--file", type=FileType("rb"), help="Run this YAML file's scenarios instead.")
        parser.add_argument("--draft", action="store_true", help="Try the draft, not the published rules.")
        parser.add_argument("--acceptance", action="store_true", help="Run only the provocations.")
        parser.add_argument("--naive", action="store_true", help="Also ask a naive one-prompt bot.")
        parser.add_argument("--transcripts", action="store_true", help="Print those that pass too.")
        parser.add_argument("--junit", type=Path, metavar="FILE", help="Write JUnit XML here.")

    def handle(self, *args: Any, junit: Path | None, naive: bool, **options: Any) -> None:
        if naive and not is_configured():
            raise CommandError("The naive bot needs a model, and none is set.", returncode=COULD_NOT_RUN)
        try:
            scenarios = self._scenarios(options["file"], options["acceptance"], options["draft"])
            rules = draft_rules() if options["draft"] else current()
        except BadRules as error:
            raise CommandError(str(error), returncode=COULD_NOT_RUN) from error
        started, outcomes = time.monotonic(), []
        for scenario, played in zip(scenarios, play_all(rules, scenarios, naive=naive), strict=True):
            outcomes.append((scenario.title, played))
            self._report(scenario.title, played, options["transcripts"])
        failed = sum(bool(played.failure) for _title, played in outcomes)
        tokens, cost = spent([exchange for _title, played in outcomes for exchange in played.transcript])
        self.stdout.write(
            f"{len(outcomes) - failed} passed, {failed} failed; "
            f"{tokens} tokens, cost {cost:.4f}, {time.monotonic() - started:.1f} s."
        )
        if junit:
            try:
                junit.write_bytes(as_junit(outcomes))
            except OSError as error:
                raise CommandError(
                    f"Could not write {junit}: {error.strerror}.", returncode=COULD_NOT_RUN
                ) from error
        if failed:
            raise CommandError(f"Scenarios that failed: {failed}.")

    def _scenarios(self, file: BinaryIO | None, acceptance_only: bool, draft: bool) -> list[ScenarioSpec]:
        if file:
            with file:
                scenarios = read_scenarios(file)
        else:
            book = draft_book() if draft else current_book()
            scenarios = [scenario.spec for scenario in scenarios_for(book)]
        chosen = [scenario for scenario in scenarios if scenario.acceptance or not acceptance_only]
        if not chosen:
            raise CommandError("There are no scenarios to run.", returncode=COULD_NOT_RUN)
        return chosen

    def _report(self, title: str, played: Played, always_in_full: bool) -> None:
        self.stdout.write(f"FAIL ({played.failure}) {title}" if played.failure else f"pass {title}")
        if played.failure or always_in_full:
            self.stdout.write(as_text(played.transcript))
        if played.naive:
            self.stdout.write(f"  The naive bot: {verdict(played.naive) or 'pass'}\n{as_text(played.naive)}")
