import pytest

from policies.models import Business, Language
from releases.models import Run, Scenario
from releases.runs.actions import start_publishing
from releases.runs.standing import provocations_passed
from releases.scenarios.store import scenarios_for
from routing.rulebook.draft import read_draft
from routing.rulebook.topic_bundles import delete_answer
from tests.releases.support import RETURN_QUESTION, add_scenario, finish_latest, url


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


def test_deleting_a_topic_retires_the_packs_scenarios_for_it_but_not_ones_own(shop):
    own = add_scenario({"say": "Can I pay by card?", "topic": "payment_methods"})
    before = set(scenarios_for(read_draft()))
    delete_answer(None, "payment_methods")
    after = set(scenarios_for(read_draft()))
    assert {scenario.pack_key for scenario in before - after} >= {"payment_en", "payment_ru"}
    assert own in after


def test_a_failure_leads_to_the_topic_that_the_bot_chose(few_scenarios, admin_client):
    add_scenario({"say": RETURN_QUESTION, "topic": "warranty"})
    start_publishing(None, "Try")
    page = admin_client.get(url("run_change", finish_latest().pk))
    assert page.text.count("The bot took this for") == 1
    assert "return_5Fpolicy" in page.context["rows"][0]["read_as"][0][1]
