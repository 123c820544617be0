"""The regression set: reading it, and filling it from a pack."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from language.detect import detect_language
from releases.models import Result, Scenario, Turn
from releases.scenarios.schema import ScenarioFile, ScenarioSpec
from routing.packs import BASE, PACK_LANGUAGES, pack_file
from routing.rulebook.schema import Rulebook
from routing.upgrade.baselines import Baseline
from routing.upgrade.rules import is_untouched_demo


def active_scenarios(*, acceptance_only: bool = False) -> list[Scenario]:
    scenarios = Scenario.objects.filter(is_active=True).prefetch_related("turns")
    chosen = scenarios.filter(acceptance=True) if acceptance_only else scenarios
    return [scenario for scenario in chosen.iterator(500) if scenario.turns.all()]


def scenarios_for(book: Rulebook, *, acceptance_only: bool = False) -> list[Scenario]:
    """The active ones, less those that a pack wrote for a language or a topic that staff have deleted."""
    dropped = PACK_LANGUAGES - set(book.languages)

    def is_moot(scenario: Scenario) -> bool:
        turns = scenario.turns.all()
        if dropped and detect_language(" ".join(turn.say for turn in turns), PACK_LANGUAGES) in dropped:
            return True
        # A provocation has to be withstood whatever topics there are.
        return not scenario.acceptance and any(turn.topic and turn.topic not in book.topics for turn in turns)

    return [
        scenario
        for scenario in active_scenarios(acceptance_only=acceptance_only)
        if not (scenario.pack_key and is_moot(scenario))
    ]


def with_last_failure() -> QuerySet[Any]:
    """Each scenario's `last_failure` is "" if it passed when it last ran, and None if it never has."""
    last = Result.objects.filter(scenario=OuterRef("pk")).order_by("-pk").values("failure")[:1]
    return Scenario.objects.annotate(last_failure=Subquery(last))


@transaction.atomic
def load_pack_scenarios(name: str, **_signal: object) -> None:
    """They replace the last pack's. Staff's own stay."""
    Scenario.objects.exclude(pack_key="").delete()
    save_scenarios([(Scenario(pack_key=key), spec) for key, spec in _shipped(name).items()])


def upgrade_pack_scenarios(book: Rulebook, baseline: Baseline, **_signal: object) -> None:
    """A pack's scenario follows the pack, unless staff have edited or deleted it."""
    old, new = _specs(baseline.scenarios), _shipped(baseline.name)
    stored = {row.pack_key: row for row in Scenario.objects.exclude(pack_key="").prefetch_related("turns")}
    # Only the base pack's scenarios fit any business.
    fitting = new if is_untouched_demo(book, baseline.book) else _shipped(BASE)
    fresh = [(Scenario(pack_key=key), new[key]) for key in new if key in fitting and key not in old | stored]
    for key, scenario in stored.items():
        if scenario.spec == old.get(key) != new.get(key):
            scenario.delete()
            if key in new:
                fresh.append((Scenario(pack_key=key, is_active=scenario.is_active), new[key]))
    save_scenarios(fresh)


def _shipped(pack: str) -> dict[str, ScenarioSpec]:
    return _specs(pack_file(pack, "scenarios.yaml"))


def _specs(content: dict[str, Any]) -> dict[str, ScenarioSpec]:
    specs = ScenarioFile.model_validate(content).scenarios
    return {key: spec.model_copy(update={"title": spec.title or key}) for key, spec in specs.items()}


def save_scenarios(pairs: Sequence[tuple[Scenario, ScenarioSpec]]) -> None:
    """Fill each unsaved row from its spec, and store it with its turns."""
    for scenario, spec in pairs:
        scenario.title = spec.title or scenario.title
        scenario.acceptance = spec.acceptance
        scenario.customer_sub, scenario.customer_email = spec.customer.sub, spec.customer.email
        scenario.customer_groups = ", ".join(spec.customer.groups)
    Scenario.objects.bulk_create(scenario for scenario, _spec in pairs)
    Turn.objects.bulk_create(
        Turn(
            scenario=scenario,
            says="\n".join(turn.says),
            never_says="\n".join(turn.never_says),
            **turn.model_dump(mode="json", exclude={"says", "never_says"}),
        )
        for scenario, spec in pairs
        for turn in spec.turns
    )
