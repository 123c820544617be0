from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from releases.models import Release, Run
from releases.runs import actions, lease
from releases.runs.work import MAX_ATTEMPTS, carry_out
from releases.tasks import requeue_lost_runs
from routing.rulebook.draft import draft_book, draft_stamp
from routing.store import current, freeze, has_unpublished_changes
from tests.releases.support import (
    NEW_POLICY,
    RETURN_QUESTION,
    add_scenario,
    edit_policy,
    finish_latest,
    live_policy,
    url,
)

pytestmark = pytest.mark.usefixtures("few_scenarios")


def click_publish(client, **fields):
    return client.post(url("release_publish"), {"reason": "Longer returns", "shown": draft_stamp(), **fields})


def block(client):
    add_scenario({"say": RETURN_QUESTION, "never_says": ["45"]})
    edit_policy()
    click_publish(client)
    return finish_latest()


def test_an_edit_is_shown_then_published_with_who_and_why(admin_client):
    edit_policy()
    assert NEW_POLICY in admin_client.get(url("release_publish")).text
    click_publish(admin_client)
    assert live_policy() != NEW_POLICY
    run = finish_latest()
    assert (run.status, run.passed, live_policy()) == ("published", 2, NEW_POLICY)
    release = Release.objects.first()
    assert (release.author.username, release.reason) == ("admin", "Longer returns")
    assert NEW_POLICY in admin_client.get(url("release_change", release.pk)).text
    assert "Longer returns" in admin_client.get(url("release_changelist")).text


def test_an_edit_made_during_the_run_stays_in_the_draft(admin_client):
    edit_policy()
    click_publish(admin_client)
    edit_policy("Unchecked.")
    finish_latest()
    assert live_policy() == NEW_POLICY
    assert has_unpublished_changes()


def test_a_draft_edited_since_the_page_was_read_is_not_published(admin_client):
    read_at = draft_stamp()
    edit_policy()
    assert "while you were reading" in click_publish(admin_client, shown=read_at).text
    assert not Run.objects.exists()


def test_a_blocking_problem_refuses(admin_client):
    edit_policy("")
    assert "Fix these problems first" in click_publish(admin_client).text
    assert not Run.objects.exists()


def test_publishing_and_rolling_back_need_the_right(staff):
    edit_policy()
    reader = staff("view_release")
    assert click_publish(reader).status_code == 403
    assert reader.post(url("release_change", current().revision)).status_code == 403


def test_a_failure_blocks_until_overridden_with_the_right_and_a_reason(staff):
    publisher = staff("publish_rules")
    blocked = block(publisher)
    assert (blocked.status, blocked.failed) == ("blocked", 1)
    page = url("run_change", blocked.pk)
    assert "must not say “45”" in publisher.get(page).text
    assert publisher.post(page, {"override_reason": "Agreed"}).status_code == 403
    owner = staff("publish_rules", "override_checks")
    owner.post(page, {"override_reason": " "})
    assert Run.objects.first() == blocked
    assert live_policy() != NEW_POLICY
    edit_policy("A later edit.")
    owner.post(page, {"override_reason": "Agreed with legal"})
    run = finish_latest()
    assert live_policy() == NEW_POLICY
    assert "Agreed with legal" in owner.get(url("release_change", run.revision_id)).text


def test_an_override_cannot_undo_a_later_release(admin_client):
    blocked = block(admin_client)
    freeze(None, current(), "Meanwhile")
    with pytest.raises(actions.Refused):
        actions.override(None, blocked, "Agreed")


def test_a_run_never_lands_on_top_of_a_later_click_or_release():
    edit_policy("First.")
    first = actions.start_publishing(None, "First")
    edit_policy("Second.")
    second = actions.start_publishing(None, "Second")
    meanwhile = freeze(None, current(), "Meanwhile")
    carry_out(first.pk)
    carry_out(second.pk)
    assert current().revision == meanwhile.pk
    assert set(Run.objects.values_list("status", flat=True)) == {"stopped"}


def test_a_run_whose_worker_died_starts_over_and_publishes_once():
    edit_policy()
    dead = lease.claim(actions.start_publishing(None, "Why").pk)
    requeue_lost_runs()
    assert Run.objects.get().status == "running"
    Run.objects.update(heard_at=timezone.now() - timedelta(minutes=1))
    requeue_lost_runs()
    finish_latest()
    finish_latest()
    assert (live_policy(), Release.objects.count()) == (NEW_POLICY, 2)
    with pytest.raises(lease.Lost):
        lease.write(dead, done=9)


def test_a_run_that_keeps_killing_its_worker_is_given_up():
    actions.start_publishing(None, "Why")
    Run.objects.update(attempt=MAX_ATTEMPTS)
    assert finish_latest().status == "broken"


@pytest.mark.parametrize("draft", ["keep", "reset"])
def test_a_rollback_is_live_at_once_and_does_to_the_draft_what_was_asked(admin_client, draft):
    first, old_policy = current().revision, live_policy()
    edit_policy()
    call_command("publish", reason="From git")
    assert live_policy() == NEW_POLICY
    admin_client.post(url("release_change", first), {"draft": draft})
    assert live_policy() == old_policy
    assert draft_book().facts["RETURN_POLICY"].text["en"] == (NEW_POLICY if draft == "keep" else old_policy)


def test_the_command_fails_when_a_scenario_does():
    add_scenario({"say": RETURN_QUESTION, "handoff": True})
    edit_policy()
    with pytest.raises(CommandError, match="Nothing was published"):
        call_command("publish", reason="From git")
    assert live_policy() != NEW_POLICY


def test_a_replay_lists_only_replies_that_change_and_goes_with_the_customer(staff, start_chat):
    asker, other = start_chat(), start_chat()
    asker.say(RETURN_QUESTION)
    other.say("Which ways of paying do you accept?")
    edit_policy()
    reader = staff("publish_rules", "view_conversation")
    reader.post(url("run_start"), {"kind": "replay"})
    run = finish_latest()
    assert (run.total, run.results.get().conversation) == (2, asker.conversation)
    assert NEW_POLICY in reader.get(url("run_change", run.pk)).text
    assert staff("publish_rules").get(url("run_change", run.pk)).status_code == 403
    asker.conversation.delete()
    assert not run.results.exists()


def test_trials_go_one_at_a_time_and_never_hold_up_a_publish():
    first = actions.start_trial(None, Run.Kind.REGRESSION)
    assert actions.start_trial(None, Run.Kind.REGRESSION) == first
    with pytest.raises(actions.Refused):
        actions.start_trial(None, Run.Kind.REPLAY)
    actions.start_publishing(None, "Why")
    assert finish_latest().status == "published"
    actions.stop(None, first)
    assert actions.start_trial(None, Run.Kind.REPLAY) != first
