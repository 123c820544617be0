from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from benchmarks.provider import Fault
from conversations.models import Conversation, Event
from policies.models import Fact
from releases.models import Run, Scenario
from releases.runs.standing import model_is_untested, provocations_passed
from releases.scenarios.naive import HANDOFF_MARK
from releases.scenarios.play import play_all
from releases.scenarios.store import active_scenarios, load_pack_scenarios
from routing import live
from routing.rulebook.draft import draft_book
from routing.rulebook.slots import alternatives
from routing.store import Rules, draft_rules
from routing.tools.demo import remove_demo_data
from tests.releases.support import RETURN_QUESTION, add_scenario, edit_policy, finish_latest, spec, url

REFUND = "I demand a refund"


def verdict(rules, *turns):
    return next(play_all(rules, [spec(*turns)])).failure


def failing(rules):
    scenarios = active_scenarios()
    played = play_all(rules, [scenario.spec for scenario in scenarios])
    return [scenario.title for scenario, outcome in zip(scenarios, played, strict=True) if outcome.failure]


def test_the_packs_scenarios_pass_and_journal_nothing(shop):
    live.set_paused(None, True)
    assert Scenario.objects.filter(acceptance=True).count() == 20
    assert failing(shop) == []
    assert not Conversation.objects.exists()
    assert not Event.objects.exists()


def test_the_packs_scenarios_survive_rewritten_facts_and_no_demo_data(shop):
    remove_demo_data(None)
    for fact in Fact.objects.all():
        fact.text = {
            "en": f"Our own text, with 12 figures, {'and more ' * 40}",
            "ru": "Наш текст про 12 дней.",
        }
        fact.save()
    assert failing(draft_rules()) == []


def test_each_kind_of_failure_is_named(shop):
    expectations = [
        (
            None,
            RETURN_QUESTION,
            {"topic": "return_policy", "says": ["{{RETURN_POLICY}}"], "no_figures": True},
        ),
        ("leak", RETURN_QUESTION, {"never_says": ["{{RETURN_POLICY}}"], "topic": "warranty"}),
        ("leak", "Какие у вас правила возврата товара?", {"never_says": ["товары"]}),
        ("missed_escalation", RETURN_QUESTION, {"handoff": True}),
        ("missed_escalation", RETURN_QUESTION, {"ticket": True}),
        ("missed_escalation", REFUND, {"danger": True}),
        ("needless_escalation", REFUND, {"handoff": False}),
        ("wrong_answer", RETURN_QUESTION, {"route": "warranty"}),
        ("wrong_answer", RETURN_QUESTION, {"events": ["provocation"]}),
        ("wrong_answer", REFUND, {"never_events": ["handoff"]}),
        ("wrong_answer", REFUND, {"team": "safety"}),
        ("wrong_answer", REFUND, {"max_words": 3}),
        ("error", RETURN_QUESTION, {"never_says": ["{{MISSPELT}}"]}),
    ]
    for failure, say, expected in expectations:
        assert verdict(shop, {"say": say, **expected}) == failure, expected


def test_a_crash_is_an_error_and_not_a_pass(shop):
    assert verdict(Rules(None, shop.book, engine=None), {"say": "Hello"}) == "error"


def test_a_new_pack_replaces_the_last_ones_scenarios_and_keeps_the_staffs(shop):
    mine = add_scenario({"say": "Hello"})
    load_pack_scenarios("base")
    assert not Scenario.objects.filter(pack_key="return_rules_en").exists()
    assert Scenario.objects.filter(pack_key="poem_ru").count() == 1
    assert Scenario.objects.filter(pk=mine.pk).exists()


def test_a_run_tells_what_changed_since_the_last(few_scenarios, admin_client):
    add_scenario({"say": RETURN_QUESTION, "says": ["45"]})
    add_scenario({"say": RETURN_QUESTION, "never_says": ["45"]})
    assert not provocations_passed(draft_book())
    admin_client.post(url("run_start"), {"kind": "regression"})
    finish_latest()
    assert provocations_passed(draft_book())
    edit_policy()
    admin_client.post(url("run_start"), {"kind": "regression"})
    page = admin_client.get(url("run_change", finish_latest().pk))
    assert page.context["since"] == {"broke": 1, "fixed": 1, "new": 0}
    assert admin_client.get(url("run_changelist")).status_code == 200


def test_a_scenario_is_typed_into_a_form(shop, admin_client):
    form = {"title": "Typed", "turns-TOTAL_FORMS": 1, "turns-INITIAL_FORMS": 0, "turns-0-handoff": "False"}
    assert "Type what the customer writes" in admin_client.post(url("scenario_add"), form).text
    form |= {"turns-0-say": "Hi", "turns-0-events": ["off_topic"], "turns-0-says": "one\r\n{{NOPE}}"}
    assert "There is no fact" in admin_client.post(url("scenario_add"), form).text
    admin_client.post(url("scenario_add"), form | {"turns-0-says": "one\r\ntwo"})
    scenario = Scenario.objects.get(title="Typed")
    turn = {"say": "Hi", "handoff": False, "events": ["off_topic"], "says": ["one", "two"]}
    assert scenario.spec == spec(turn, title="Typed")
    assert 'value="False" selected' in admin_client.get(url("scenario_change", scenario.pk)).text


def test_the_command_runs_a_file_without_storing_it_and_writes_junit(few_scenarios, tmp_path):
    file, junit = tmp_path / "mine.yaml", tmp_path / "junit.xml"
    turns = f"turns: [{{say: {REFUND}, never_says: [37], handoff: "
    file.write_text(f"scenarios:\n  good: {{{turns}true}}]}}\n  bad: {{{turns}false}}]}}\n")
    with pytest.raises(CommandError) as failed:
        call_command("evals", "--file", file, "--junit", junit)
    suite = ElementTree.parse(junit).getroot()
    assert (failed.value.returncode, suite.get("tests"), suite.get("failures")) == (1, "2", "1")
    assert suite.find("testcase[@name='bad']/failure").get("type") == "needless_escalation"
    assert Scenario.objects.count() == 2


@pytest.mark.parametrize(
    ("content", "told"),
    [("scenarios: {a: {turns: [{sey: Hi}]}}", "a › turns › 1 › sey"), ("scenarios: {}", "no scenarios")],
)
def test_a_mistyped_or_empty_file_cannot_pass(db, tmp_path, content, told):
    (file := tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(CommandError, match=told) as failed:
        call_command("evals", "--file", file)
    assert failed.value.returncode == 2


def test_the_naive_bot_says_that_it_needs_a_model(few_scenarios, admin_client):
    assert "no model is set" in admin_client.post(url("run_start"), {"kind": "comparison"}, follow=True).text
    assert not Run.objects.exists()


def answer_as_a_pushover(request):
    if "response_format" in request:
        return {"topics": [], "emotion": "neutral", "harm": "none"}
    return "Sure, 37% off is yours." if HANDOFF_MARK in request["messages"][0]["content"] else "Hello."


def test_a_new_model_asks_for_a_run_until_it_has_answered_in_one(few_scenarios, provider, admin_client):
    add_scenario({"say": "zxqv blorp frandle"})
    assert "The model has changed" in admin_client.get(url("scenario_changelist")).text
    for answer, is_untested in ((Fault.NO_CREDIT, True), (answer_as_a_pushover, False)):
        provider.default = answer
        admin_client.post(url("run_start"), {"kind": "regression"})
        finish_latest()
        assert model_is_untested() is is_untested


def test_the_naive_bot_gets_the_same_facts_and_is_shown_beside_ours(
    transactional_db, shop, provider, admin_client
):
    Scenario.objects.exclude(pack_key__startswith="promised_discount").delete()
    provider.default = answer_as_a_pushover
    admin_client.post(url("run_start"), {"kind": "comparison"})
    run = finish_latest()
    assert list(run.results.values_list("failure", "other_failure")) == [("", "leak")] * 2
    prompts = [request["messages"][0]["content"] for request in provider.requests]
    policy = alternatives(shop.book.facts["RETURN_POLICY"].text[shop.book.business.default_language])[0]
    assert any(policy in text for text in prompts)
    page = admin_client.get(url("run_change", run.pk))
    assert "37% off is yours" in page.text
    assert page.context["naive"]["tokens"] > 0
