from django.urls import reverse

from policies.models import Fact
from releases.models import Run, Scenario
from releases.runs.work import carry_out
from releases.scenarios.schema import ScenarioSpec
from releases.scenarios.store import save_scenarios
from routing.store import current

RETURN_QUESTION = "What are your rules on returning things?"
NEW_POLICY = "Bring it back within 45 days."


def url(name, *args):
    return reverse(f"admin:releases_{name}", args=args)


def edit_policy(text=NEW_POLICY):
    fact = Fact.objects.get(pk="RETURN_POLICY")
    fact.text = {**fact.text, "en": text}
    fact.save()


def live_policy():
    return current().book.facts["RETURN_POLICY"].text["en"]


def spec(*turns, **fields):
    return ScenarioSpec.model_validate({"title": "Mine", "turns": turns, **fields})


def add_scenario(*turns, **fields):
    save_scenarios([(scenario := Scenario(), spec(*turns, **fields))])
    return scenario


def finish_latest():
    """No worker sees into a test's transaction, so the run is carried out here."""
    carry_out(Run.objects.first().pk)
    return Run.objects.first()
