"""An install made from an older shop pack meets the one that ships now."""

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from releases.models import Scenario
from releases.runs.actions import roll_back
from releases.scenarios.store import load_pack_scenarios
from routing import store
from routing.models import PackVersion, Revision
from routing.packs import load_pack
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.schema import Rulebook
from routing.rulebook.validation import problems
from routing.upgrade.baselines import baseline_from, baseline_of
from routing.upgrade.merge import in_languages, merge
from routing.upgrade.rules import upgraded
from routing.upgrade.stored import upgrade_stored_rules
from tests.rules.support import GONE, edited


def changed(book, **changes):
    return edited(book, {path.replace("__", "."): value for path, value in changes.items()})


@pytest.fixture
def older(db, book):
    def make(scenarios=None, **changes):
        pack = changed(book, pack="shop@older", **changes)
        baseline = baseline_from(pack)
        baseline.scenarios = scenarios or baseline.scenarios
        PackVersion.objects.create(key=pack.pack, baseline=baseline.model_dump_json())
        return pack

    return make


def blocking(book):
    return [problem.text for problem in problems(book) if problem.blocking]


def test_untouched_rules_become_the_new_pack(older, book):
    old = older(
        phrases__busy=GONE,
        signals__calm=GONE,
        topics__warranty__examples="an old line",
        holidays__dropped={"title": "Dropped", "first_day": "2020-01-01", "last_day": "2020-01-01"},
    )
    assert upgraded(old) == book


def test_what_staff_edited_added_or_deleted_stays_theirs(older, book):
    first, second, *_ = book.topics["warranty"].examples.splitlines()
    old = older(
        phrases__busy__wording={"en": "Old.", "ru": "Старое."},
        topics__warranty__examples=f"{first}\nwithdrawn",
        deal_limits__GBP__amount=1,
    )
    own = changed(
        old,
        phrases__busy__wording__en="Ours.",
        topics__warranty__examples="withdrawn\nour line",
        deal_limits__GBP=GONE,
    )
    new = upgraded(own)
    assert new.phrases["busy"].wording == book.phrases["busy"].wording | {"en": "Ours."}
    examples = set(new.topics["warranty"].examples.splitlines())
    assert examples & {first, second, "withdrawn", "our line"} == {second, "our line"}
    assert "GBP" not in new.deal_limits


def test_an_added_language_gets_new_phrases_in_english_with_a_reminder(older, book):
    table = next(iter(book.condition_tables))
    verdict = f"condition_tables__{table}__rows__0__wording"
    old = older(phrases__busy=GONE, **{f"{verdict}__en": "Old."})
    own = Rulebook.model_validate(in_languages(old.model_dump(mode="json"), ["en", "de"]))
    own = changed(own, languages__de={"title": "Deutsch"}, languages__ru=GONE, **{f"{verdict}__de": "Ja."})
    new = upgraded(own)
    assert new.phrases["busy"].wording == dict.fromkeys(["en", "de"], book.phrases["busy"].wording["en"])
    shipped = book.condition_tables[table].rows[0].wording["en"]
    assert new.condition_tables[table].rows[0].wording == {"en": shipped, "de": "Ja."}
    assert blocking(new) == []
    assert ["Translate" in problem.text for problem in problems(new) if problem.rule.key == "busy"] == [True]


def test_a_real_business_gains_no_invented_fact(older, book):
    key = next(key for key, fact in book.facts.items() if fact.is_demo and fact.kind == "text")
    new = upgraded(changed(older(**{f"facts__{key}": GONE}), business__name="Real Ltd"))
    assert new.facts[key].text == {"en": "", "ru": ""}


def test_a_change_that_clashes_with_staffs_rules_is_left_out(older, book):
    key = next(key for key, route in book.routes.items() if route.topic == "warranty")
    old = older(teams__night={"title": "Night"}, **{f"routes__{key}": GONE})
    ours = book.routes[key].model_dump(mode="json") | {"handoff_team": "night"}
    new = upgraded(changed(old, routes__ours=ours))
    assert (key in new.routes, "night" in new.teams, blocking(new)) == (False, True, [])


def test_a_file_of_an_unknown_version_gains_only_missing_phrases_and_signals(db, book):
    kept = changed(book, deal_limits__GBP=GONE)
    assert upgraded(changed(kept, pack="shop@unknown", phrases__busy=GONE, signals__calm=GONE)) == kept


@pytest.mark.parametrize("name", ["base", "shop", "airline", "dealer", "staff"])
def test_each_pack_of_the_first_release_is_recognised_and_upgrades_to_what_ships(db, name):
    shipped = load_pack(name)
    first = baseline_of(changed(shipped, pack=""))
    assert (first.name, upgraded(first.book)) == (name, shipped)


def test_migrating_upgrades_draft_and_live_rules_and_publishes_no_edit(older, book, admin_client):
    old = older(phrases__busy=GONE)
    first = Revision.objects.create(rulebook=old.model_dump_json(), learned_ids=[7])
    write_draft(None, changed(old, limits__max_discount_percent=5))
    call_command("migrate", verbosity=0)
    upgrade_stored_rules()
    assert [(row.book, row.learned_ids) for row in Revision.objects.all()] == [(book, [7]), (old, [7])]
    assert read_draft() == changed(book, limits__max_discount_percent=5)
    page = admin_client.get(f"/admin/releases/release/{Revision.objects.first().pk}/change/")
    assert ([change.rule.key for change in page.context["changes"]], page.context["target"]) == (
        ["busy"],
        None,
    )
    assert roll_back(None, first, reset_draft=False).book == book


def test_a_packs_scenarios_follow_it_unless_staff_changed_them(older, book):
    load_pack_scenarios("shop")
    shipped = {row.pack_key: row.spec for row in Scenario.objects.all()}
    added, reworded, ours, deleted, *_ = shipped
    Scenario.objects.filter(pack_key__in=[added, deleted]).delete()
    Scenario.objects.filter(pack_key__in=[reworded, ours]).update(title="Old")
    then = {row.pack_key: row.spec.model_dump(mode="json") for row in Scenario.objects.all()}
    old = older(scenarios={"scenarios": then | {deleted: then[ours]}})
    Scenario.objects.filter(pack_key=ours).update(title="Ours")
    Revision.objects.create(rulebook=old.model_dump_json())
    write_draft(None, old)
    upgrade_stored_rules()
    titles = dict(Scenario.objects.values_list("pack_key", "title"))
    expected = [shipped[added].title, shipped[reworded].title, "Ours", None]
    assert [titles.get(key) for key in (added, reworded, ours, deleted)] == expected


def test_an_engine_that_other_code_made_is_trained_again(shop):
    Revision.objects.update(engine=b"PK\x03\x04 an engine of another shape")
    assert store.rules_of(Revision.objects.get()).engine.digests == shop.engine.digests
    assert len(Revision.objects.get().engine) > 10_000


line_sets = st.sets(st.sampled_from("abcdef"))


@given(line_sets, line_sets, line_sets)
def test_lines_merge_as_sets_and_merging_twice_changes_nothing(old, new, own):
    was, now, ours = ("\n".join(sorted(side)) for side in (old, new, own))
    merged = merge(was, now, ours, "examples")
    assert set(merged.split()) == (own - (old - new)) | (new - old)
    assert set(merge(was, now, merged, "examples").split()) == set(merged.split())
