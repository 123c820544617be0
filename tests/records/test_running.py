import os
import subprocess
import sys
import threading
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.utils import timezone
from playwright.sync_api import expect

from conversations.actions.journal import Refused
from conversations.operations.actions import approve, decline
from conversations.operations.models import Call, Proposal
from conversations.operations.running import run
from conversations.operations.tasks import LEASE, requeue_lost_proposals, run_proposal
from policies.catalogue.actions import issue_key
from policies.catalogue.models import ApiKey, Order
from routing import live
from routing.models import Operation
from routing.rulebook.draft import read_draft
from routing.store import Rules, current, freeze
from tests.desk.pages import url
from tests.widget.steps import bubbles, open_chat, write

CANCEL = "Please cancel order 10004, vera@example.com"


@pytest.fixture
def ask(start_chat, demo_data):
    def play(*texts):
        chat = start_chat()
        for text in texts:
            chat.say(text)
        return Proposal.objects.latest("pk")

    return play


@pytest.fixture
def call(shop_api):
    shop_api.answer = {"ok": True}
    return Call.objects.create(
        operation="cancel", url=shop_api.url + "/orders/{number}/cancel", secret="Bearer k"
    )


def outcome(proposal):
    proposal = Proposal.objects.get(pk=proposal.pk)
    conversation = proposal.ticket.conversation
    return proposal.state, conversation.status, conversation.messages.last().text


def let_the_lease_end():
    Proposal.objects.update(changed_at=timezone.now() - LEASE - timedelta(seconds=1))


def test_the_demo_shop_cancels_with_no_outside_system_and_audits_each_step(ask, admin_user):
    proposal = ask(CANCEL, "yes")
    run(proposal.pk)
    assert Order.objects.get(number="10004").stage == "processing"
    approve(admin_user, proposal)
    run(proposal.pk)
    assert outcome(proposal) == ("done", "bot", "Order 10004 is now cancelled.")
    assert Order.objects.get(number="10004").stage == "cancelled"
    assert [entry.state for entry in proposal.history.all()] == [
        "proposed",
        "confirmed",
        "approved",
        "running",
        "done",
    ]
    assert LogEntry.objects.filter(user=admin_user, object_id=str(proposal.pk)).exists()


def test_only_a_confirmed_proposal_is_approved_and_only_once(ask, admin_user):
    for dialogue in ([CANCEL], [CANCEL, "no"], [CANCEL, "yes", "never mind, I changed my mind"]):
        with pytest.raises(Refused):
            approve(admin_user, ask(*dialogue))
    proposal = ask(CANCEL, "yes")
    decline(admin_user, proposal)
    assert outcome(proposal)[:2] == ("declined", "waiting")
    with pytest.raises(Refused):
        approve(admin_user, proposal)


def test_the_call_is_made_once_with_its_key(ask, admin_user, call, shop_api):
    approve(admin_user, proposal := ask(CANCEL, "yes"))
    run(proposal.pk)
    run(proposal.pk)
    (request,) = shop_api.requests
    assert (request.path, request.body["number"]) == ("/orders/10004/cancel", "10004")
    assert request.headers["Idempotency-Key"] == str(proposal.idempotency_key)


def test_conditions_are_checked_again_before_it_runs(ask, admin_user, call, shop_api):
    approve(admin_user, proposal := ask(CANCEL, "yes"))
    Order.objects.update(stage="shipped")
    run(proposal.pk)
    assert outcome(proposal)[:2] == ("failed", "waiting")
    assert not shop_api.requests


def test_two_chats_cannot_return_one_item_twice(ask, admin_user):
    dialogue = (
        "Can I return the lamp from order 10008? Not opened. fedor@example.com",
        "Start the return",
        "yes",
    )
    proposals = [ask(*dialogue), ask(*dialogue)]
    for proposal in proposals:
        approve(admin_user, proposal)
        run(proposal.pk)
    assert [outcome(proposal)[0] for proposal in proposals] == ["done", "failed"]


@pytest.mark.parametrize(
    ("status", "answer", "state"),
    [
        (409, None, "failed"),
        (200, {"error": "locked"}, "failed"),
        (500, None, "unknown"),
        (202, None, "unknown"),
    ],
)
def test_anything_but_success_goes_to_a_person(ask, admin_user, call, shop_api, status, answer, state):
    shop_api.status, shop_api.answer = status, answer
    approve(admin_user, proposal := ask(CANCEL, "yes"))
    run(proposal.pk)
    assert outcome(proposal)[:2] == (state, "waiting")
    assert Order.objects.get(number="10004").stage == "processing"


def test_a_lost_call_is_not_repeated_to_a_system_that_ignores_keys(ask, admin_user, call, shop_api):
    shop_api.answer = lambda request: None
    Call.objects.update(honours_keys=True)
    approve(admin_user, proposal := ask(CANCEL, "yes"))
    run(proposal.pk)
    assert outcome(proposal)[0] == "running"
    Call.objects.update(honours_keys=False)
    let_the_lease_end()
    run(proposal.pk)
    assert outcome(proposal)[:2] == ("unknown", "waiting")
    assert len(shop_api.requests) == 1


def test_staff_may_let_an_operation_that_moves_no_money_run_unattended(ask):
    dialogue = ("Change the address on order 10004, vera@example.com", "7 Oak Street", "yes")
    assert ask(*dialogue).state == "confirmed"
    Operation.objects.update(needs_approval=False)
    Operation.objects.filter(moves_money=True).update(needs_approval=True)
    freeze(None, Rules(None, read_draft(), current().engine), "")
    run(ask(*dialogue).pk)
    assert Order.objects.get(number="10004").address == "7 Oak Street"
    live.set_suggest_only(None, True)
    assert ask(*dialogue).state == "confirmed"


def test_the_staff_api_approves_only_with_its_own_scope(ask, client):
    address = f"/api/v1/staff/proposals/{ask(CANCEL, 'yes').pk}/"

    def headers(*scopes):
        return {"Authorization": f"Bearer {issue_key(ApiKey(title='Desk', scopes=scopes))}"}

    listed = client.get("/api/v1/staff/proposals/?state=confirmed", headers=headers("read")).json()["results"]
    assert listed[0]["summary"].startswith("Cancel order 10004")
    tries = [
        client.post(address + "approve/", headers=headers(scope)) for scope in ("work", "approve", "approve")
    ]
    assert [response.status_code for response in tries] == [403, 204, 409]


def test_a_cancellation_reaches_the_shop_once_though_its_worker_is_killed(
    served, new_page, staff_client, demo_data, call, shop_api, monkeypatch
):
    arrived, released, cancelled_by = threading.Event(), threading.Event(), {}

    def cancel(request):
        cancelled_by.setdefault(request.headers["Idempotency-Key"], request.path)
        if not arrived.is_set():
            arrived.set()
            released.wait(120)
        request.send_response(204)
        request.end_headers()

    shop_api.answer = cancel
    Call.objects.update(honours_keys=True, timeout_seconds=30)
    customer, desk, workers = new_page(), new_page(staff_client("Operator")), []
    open_chat(customer, served)
    write(customer, CANCEL)
    customer.get_by_role("button", name="Yes, I confirm").click()
    expect(bubbles(customer, "bot").last).to_contain_text("approval")

    desk.goto(served + url("handoff_changelist") + "?tab=tickets")
    desk.locator(".queue-row", has_text="Awaits approval").click()
    expect(desk.locator(".panel")).to_contain_text("Cancel order 10004 (Homara Rover robot vacuum).")
    with monkeypatch.context() as patch:
        patch.setattr(run_proposal, "delay", lambda number: workers or workers.append(start_worker(number)))
        desk.get_by_role("button", name="Approve").click()
        assert arrived.wait(120)
        workers[0].kill()
        workers[0].wait()
        released.set()
    assert Proposal.objects.get().state == "running"

    let_the_lease_end()
    requeue_lost_proposals()
    expect(bubbles(customer, "bot").last).to_have_text("Order 10004 is now cancelled.")
    expect(desk.locator(".panel")).to_contain_text("Resolved")
    assert len(shop_api.requests) == 2
    assert list(cancelled_by.values()) == ["/orders/10004/cancel"]


def start_worker(ticket_number):
    """The task in a process of its own, on this test's database."""
    name = connection.settings_dict["NAME"]
    server = os.environ.get("TEST_DATABASE_URL", "").rpartition("/")[0] or "sqlite://"
    code = f"from conversations.operations.tasks import run_proposal; run_proposal({ticket_number})"
    env = os.environ | {
        "DATABASE_URL": f"{server}/{name}",
        "DJANGO_SETTINGS_MODULE": "supportbot.settings",
        "SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES": "on",
    }
    return subprocess.Popen([sys.executable, "-c", f"import django; django.setup(); {code}"], env=env)
