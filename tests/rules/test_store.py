from dataclasses import replace

import pytest
from django.contrib.admin.models import LogEntry

from policies.models import Business
from routing import live, store
from routing.models import LearnedExample, Revision
from routing.rulebook.draft import write_draft
from tests.rules.support import both, edited


@pytest.fixture
def small(db, book):
    """Two topics, so that training anew is quick."""
    topics = {
        "gifts": {"title": both("Gifts"), "examples": "do you wrap gifts\ngift wrapping\nwrap my present"},
        "parking": {"title": both("Parking"), "examples": "where can I park\nis there parking\ncar park"},
    }
    write_draft(None, edited(book, {"topics": topics, "routes": {}, "stop_topics": {}}))


def as_another_process(monkeypatch):
    monkeypatch.setattr(store, "_current", store._Memory())


def test_with_nothing_published_the_error_says_what_to_do(db):
    with pytest.raises(store.NotPublished, match="setup"):
        store.current()


def test_the_rules_in_force_cost_one_query(shop, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert store.current() is shop


def test_a_publish_elsewhere_is_picked_up(shop, monkeypatch):
    with monkeypatch.context() as elsewhere:
        as_another_process(elsewhere)
        revision = store.freeze(None, replace(shop, book=edited(shop.book, {"business.name": "New"})), "")
    rules = store.current()
    assert (rules.revision, rules.book.business.name) == (revision.pk, "New")
    assert rules.engine.triage(rules.book, "where is my order").topics == ("order_status",)


def test_an_edit_stays_in_the_draft_and_undoing_it_clears_the_banner(shop, django_assert_num_queries):
    assert not store.has_unpublished_changes()
    business = Business.load()
    business.name = "New"
    business.save()
    assert (store.current().book, store.draft_rules().book.business.name) == (shop.book, "New")
    assert store.has_unpublished_changes()
    with django_assert_num_queries(2):
        assert store.has_unpublished_changes()
    business.name = shop.book.business.name
    business.save()
    assert not store.has_unpublished_changes()


def test_an_erased_example_leaves_every_revision(small):
    example = LearnedExample.objects.create(text="zyxwvut ribbon please", topic="gifts", source_message_id=7)
    first = store.freeze(None, store.draft_rules(), "")
    store.freeze(None, store.draft_rules(), "")
    taught = store.current()
    assert taught.learned_ids == (example.pk,)
    assert "zyxwvut" not in first.rulebook

    store.erase_examples(LearnedExample.objects.filter(source_message_id=7))

    assert not Revision.objects.exclude(engine=b"").exists()
    assert store.current().learned_ids == ()
    assert store.current().engine.digests != taught.engine.digests
    assert store.rules_of(Revision.objects.get(pk=first.pk)).learned_ids == ()


def test_an_example_erased_while_publishing_is_not_frozen(small):
    LearnedExample.objects.create(text="zyxwvut ribbon please", topic="gifts")
    rules = store.draft_rules()
    store.erase_examples(LearnedExample.objects.all())
    store.freeze(None, rules, "")
    assert store.current().engine.digests != rules.engine.digests


def test_an_old_revision_drops_its_engine_and_can_still_answer(shop, monkeypatch):
    monkeypatch.setattr(store, "ENGINES_KEPT", 1)
    store.freeze(None, shop, "")
    old = Revision.objects.get(pk=shop.revision)
    assert not old.engine
    assert store.rules_of(old).engine.digests == shop.engine.digests


def test_live_switches_take_effect_at_once_and_are_audited(admin_user):
    live.set_paused(admin_user, True)
    live.set_suggest_only(admin_user, True)
    live.close_topic(admin_user, "warranty")
    live.close_topic(admin_user, "warranty")
    assert (live.snapshot().paused, live.snapshot().closed_topics) == (True, {"warranty"})
    live.reopen_topic(admin_user, "warranty")
    live.set_paused(admin_user, False)
    assert (live.snapshot().paused, live.snapshot().closed_topics) == (False, set())
    assert live.switches().suggest_only
    assert LogEntry.objects.filter(user=admin_user).count() == 5
