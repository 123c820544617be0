"""Carrying out a run: train, play, record, and for a publish that passes, freeze."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from conversations.models import Conversation
from infra.memory import give_memory_back
from policies.audit import audit
from releases.models import Result, Run, Scenario
from releases.runs.lease import Lost, claim, heartbeat, write
from releases.runs.replay import recent_dialogues, replay
from releases.scenarios.play import play_all
from releases.scenarios.store import scenarios_for, with_last_failure
from releases.scenarios.transcript import dump, load, spent, verdict
from routing.gate.events import EventKind
from routing.models import Revision
from routing.store import Rules, freeze, trained
from routing.upgrade.rules import upgraded

logger = logging.getLogger(__name__)

# A run that has killed this many workers is given no more.
MAX_ATTEMPTS = 3
PROGRESS_SECONDS = 0.5


def carry_out(run_id: int) -> None:
    """Safe to call twice: only one call gets the run."""
    if not (run := claim(run_id)):
        return
    started = time.monotonic()
    with suppress(Lost), heartbeat(run):
        if run.attempt > MAX_ATTEMPTS:
            write(run, status=Run.Status.BROKEN, rulebook="")
            return
        try:
            rules = trained(upgraded(run.book))
            _record(run, _replayed(run, rules) if run.kind == Run.Kind.REPLAY else _played(run, rules))
            _finish(run, rules, time.monotonic() - started)
        except (Lost, OperationalError, InterfaceError):
            # With the database away nothing can be written. The sweeper comes back to the run.
            raise
        except Exception:
            logger.exception("Run %s could not finish", run.pk)
            write(run, status=Run.Status.BROKEN, rulebook="")


def _replayed(run: Run, rules: Rules) -> Iterator[Result]:
    dialogues = recent_dialogues()
    write(run, total=len(dialogues))
    return replay(rules, dialogues)


def _played(run: Run, rules: Rules) -> Iterator[Result]:
    scenarios = scenarios_for(
        rules.book, acceptance_only=run.kind in (Run.Kind.ACCEPTANCE, Run.Kind.COMPARISON)
    )
    write(run, total=len(scenarios))
    before = dict(with_last_failure().values_list("pk", "last_failure"))
    outcomes = play_all(
        rules, [scenario.spec for scenario in scenarios], naive=run.kind == Run.Kind.COMPARISON
    )
    for scenario, played in zip(scenarios, outcomes, strict=True):
        last_failure = before.get(scenario.pk)
        yield Result(
            scenario_id=scenario.pk,
            conversation_id=scenario.conversation_id,
            title=scenario.title,
            failure=played.failure or "",
            passed_before=None if last_failure is None else not last_failure,
            transcript=dump(played.transcript),
            other_transcript=dump(played.naive),
            other_failure=verdict(played.naive) or "",
        )


def _record(run: Run, results: Iterator[Result]) -> None:
    batch, due = [], time.monotonic() + PROGRESS_SECONDS
    for result in results:
        batch.append(result)
        if time.monotonic() > due:
            _save(run, batch)
            batch, due = [], time.monotonic() + PROGRESS_SECONDS
    _save(run, batch)


@transaction.atomic
def _save(run: Run, batch: list[Result]) -> None:
    exchanges = [exchange for result in batch for exchange in load(result.transcript)]
    tokens, cost = spent(exchanges)
    model_failures = sum(EventKind.MODEL_FAILED in exchange.events for exchange in exchanges)
    failed = sum(bool(result.failure) for result in batch)
    run.failed += failed
    write(
        run,
        done=F("done") + len(batch),
        failed=run.failed,
        model_failures=F("model_failures") + model_failures,
        tokens=F("tokens") + tokens,
        cost=F("cost") + cost,
    )
    # A customer may have been erased, or a scenario deleted, since the run began.
    conversations = Conversation.objects.only("pk").in_bulk(
        {result.conversation_id for result in batch} - {None}
    )
    scenarios = Scenario.objects.only("pk").in_bulk({result.scenario_id for result in batch} - {None})
    for result in batch:
        result.run = run
        result.scenario = scenarios.get(result.scenario_id)
    Result.objects.bulk_create(
        result for result in batch if result.transcript and result.conversation_id in (None, *conversations)
    )


@transaction.atomic
def _finish(run: Run, rules: Rules, seconds: float) -> None:
    write(run, seconds=seconds)
    if run.kind != Run.Kind.PUBLISH:
        write(run, status=Run.Status.DONE, rulebook="")
    elif run.base_id != Revision.objects.values_list("pk", flat=True).first():
        write(run, status=Run.Status.STOPPED, rulebook="")
    elif run.failed and not run.override_reason:
        write(run, status=Run.Status.BLOCKED)
    else:
        # The database makes copies of the engine, on top of whatever the scenarios have left behind.
        give_memory_back()
        revision = freeze(run.author, rules, run.reason)
        if run.failed:
            audit(
                run.author, revision, _("Overrode failed scenarios: %(why)s") % {"why": run.override_reason}
            )
        write(run, status=Run.Status.PUBLISHED, revision=revision, rulebook="")
        Run.objects.filter(status=Run.Status.BLOCKED, base_id=run.base_id).update(rulebook="")
