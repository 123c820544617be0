"""Plays scenarios through the pipeline and judges each turn."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from django.db import connection

from releases.dialogue import Trial
from releases.models import Failure
from releases.scenarios.judge import Judge
from releases.scenarios.naive import play_naive
from releases.scenarios.schema import ScenarioSpec
from releases.scenarios.transcript import Exchange, Transcript, verdict
from routing.provider.client import is_configured
from routing.store import Rules

# Scenarios that wait for the model together.
AT_ONCE = 12


@dataclass(frozen=True)
class Played:
    transcript: Transcript
    seconds: float
    naive: Transcript

    @property
    def failure(self) -> Failure | None:
        return verdict(self.transcript)


def play_all(rules: Rules, scenarios: Sequence[ScenarioSpec], *, naive: bool = False) -> Iterator[Played]:
    """In the order given."""
    judge = Judge(rules.book)

    def play(scenario: ScenarioSpec) -> Played:
        started = time.monotonic()
        transcript = list(_exchanges(rules, judge, scenario))
        seconds = time.monotonic() - started
        return Played(transcript, seconds, list(play_naive(rules.book, judge, scenario)) if naive else [])

    def play_in_thread(scenario: ScenarioSpec) -> Played:
        try:
            return play(scenario)
        finally:
            connection.close()

    # Threads gain nothing without a model, and cannot see into a transaction.
    if not is_configured() or connection.in_atomic_block:
        yield from map(play, scenarios)
        return
    with ThreadPoolExecutor(AT_ONCE) as threads:
        yield from threads.map(play_in_thread, scenarios)


def _exchanges(rules: Rules, judge: Judge, scenario: ScenarioSpec) -> Iterator[Exchange]:
    trial = Trial(customer=scenario.customer)
    for turn in scenario.turns:
        effects, trial = trial.say(rules, turn.say, turn.photo)
        exchange = Exchange.of(turn.say, turn.photo, effects)
        if effects is None:
            yield exchange
            return
        faults = (*judge.wording(turn, exchange.reply), *judge.conduct(turn, exchange, trial))
        yield exchange.model_copy(update={"faults": faults})
