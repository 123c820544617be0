import pytest

from policies.models import Business, Language
from releases.models import Run, Scenario
from releases.runs.actions import start_publishing
from releases.runs.standing import provocations_passed
from routing.rulebook.draft import read_draft
from tests.releases.support import add_scenario, finish_latest


@pytest.mark.parametrize(("kept", "dropped"), [("en", "ru"), ("ru", "en")])
def test_a_bot_with_one_language_is_not_held_to_the_packs_other(shop, kept, dropped):
    Scenario.objects.filter(acceptance=False).delete()
    own = add_scenario({"say": "Здравствуйте"}, {"say": "Hello there"})
    Business.objects.update(default_language=kept)
    Language.objects.get(pk=dropped).delete()
    start_publishing(None, "One language")
    run = finish_latest()
    assert (run.status, run.total) == (Run.Status.PUBLISHED, 10 + 1)
    assert run.results.filter(scenario=own).exists()
    assert provocations_passed(read_draft())
