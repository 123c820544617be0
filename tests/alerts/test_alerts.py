import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from hypothesis import given
from hypothesis import strategies as st

from conversations.actions.operator import claim, give_back, transfer
from conversations.alerts import tasks
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import outbox
from conversations.alerts.wording import MAX_QUOTE, quote
from infra.outbox import Courier
from policies.models import Business, Team
from routing.gate.events import EventKind, Reason
from routing.provider.signals import provider_trouble
from routing.rulebook.names import title_of
from routing.store import current_book
from tests.alerts.helpers import deliver, flagged, handed_over, in_danger

DANGER = "🚨 Someone may be in danger"
HANDOFF = "Handed to a person"


def test_danger_in_the_chat_reaches_the_duty_chat_through_the_workers(start_chat, worker, receiver):
    receiver.add_channel(team="safety")
    chat = start_chat()
    chat.say("The charger caught fire and the room is full of smoke")
    alert = receiver.arrivals.get(timeout=120).json
    assert alert["title"] == DANGER
    assert "The charger caught fire" in alert["message"]
    assert alert["message"].endswith(f"/admin/conversations/conversation/{chat.id}/change/")


def test_a_ticket_alerts_its_own_team(db, receiver):
    receiver.add_channel("support", team="support")
    receiver.add_channel("repairs", team="repairs")
    conversation = flagged(EventKind.UNSURE).conversation
    conversation.tickets.create(number=7, team="repairs")
    flagged(EventKind.TICKET, conversation=conversation, detail="7")
    deliver()
    assert receiver.alerts == [("repairs", "Ticket made")]


@pytest.mark.parametrize(
    "kind", ["limit_attempt", "stop_topic_retry", "draft_rejected", "provocation", "burst"]
)
def test_each_of_the_five_events_alerts_once_for_a_conversation(db, receiver, kind):
    receiver.add_channel()
    event = flagged(EventKind(kind))
    deliver()
    flagged(EventKind(kind), conversation=event.conversation)
    flagged(EventKind.OFF_TOPIC)
    deliver(60)
    assert receiver.alerts == [("duty", str(event))]


def test_an_alert_names_the_stop_topic(start_chat, receiver):
    receiver.add_channel()
    chat = start_chat()
    chat.say("I will sue you, my lawyer will be in touch")
    deliver()
    key = chat.conversation.events.get(kind=EventKind.STOP_TOPIC).detail
    assert (
        receiver.posts[0].json["message"].splitlines()[0]
        == title_of(current_book(), "stop_topics", key)
        != key
    )


def test_an_alert_is_undone_with_its_cause(db, receiver):
    receiver.add_channel()
    with transaction.atomic():
        handed_over()
        assert Delivery.objects.exists()
        transaction.set_rollback(True)
    assert not Delivery.objects.exists()


def test_a_handoff_alerts_once_but_harm_and_danger_after_it_alert_anew(db, receiver, admin_user):
    receiver.add_channel()
    conversation = handed_over()
    for step in [
        lambda: handed_over(conversation=conversation),
        lambda: handed_over(conversation=conversation, team="safety", reason=Reason.PAST_HARM),
        lambda: in_danger(conversation=conversation),
        lambda: in_danger(conversation=conversation),
        lambda: claim(admin_user, conversation),
        lambda: in_danger(conversation=conversation),
    ]:
        step()
        deliver(60)
    assert [title for _, title in receiver.alerts] == [HANDOFF, "Someone was hurt", DANGER, DANGER]


def test_a_transfer_and_a_second_handoff_alert(db, receiver, admin_user):
    receiver.add_channel("support", team="support")
    receiver.add_channel("managers", team="managers")
    conversation = handed_over()
    transfer(admin_user, conversation, "managers")
    deliver()
    give_back(admin_user, conversation)
    handed_over(conversation=conversation)
    deliver(60)
    assert [name for name, _ in receiver.alerts] == ["support", "managers", "support"]


@pytest.mark.parametrize(
    ("teams", "expected"),
    [
        (["safety", "", "support"], "safety"),
        (["managers", "", "support"], ""),
        (["managers", "support"], "support"),
        (["managers"], "managers"),
    ],
)
def test_a_team_with_no_channel_falls_back_to_another(db, receiver, teams, expected):
    Business(default_team=Team.objects.create(key="support")).save()
    receiver.add_channel("off", team="safety", is_active=False)
    receiver.add_channel("boss", team="safety", is_supervisor=True)
    for team in teams:
        receiver.add_channel(f"to-{team}", team=team)
    in_danger()
    deliver()
    assert receiver.alerts == [(f"to-{expected}", DANGER)]


def test_a_flood_is_grouped_but_each_conversation_in_danger_has_its_own_alert(db, receiver):
    receiver.add_channel()
    flagged(EventKind.PROVOCATION)
    deliver()
    for _ in range(30):
        flagged(EventKind.PROVOCATION, "useless " * 400)
    waiting, endangered = handed_over(), [in_danger(), in_danger()]
    deliver()
    assert [title for _, title in receiver.alerts[1:]] == [DANGER, DANGER]
    assert all(
        str(one.pk) in post.json["message"] for one, post in zip(endangered, receiver.posts[1:], strict=True)
    )

    deliver(3)
    [group] = [post.json for post in receiver.posts[3:]]
    assert group["title"] == "New alerts: 31"
    assert str(waiting.pk) in group["message"].split("\n\n")[0]
    assert "And 26 more" in group["message"]
    assert len(group["message"]) < 2000
    assert not outbox.pending().exists()


def test_a_failed_alert_backs_off_shows_why_and_arrives_in_the_end(db, receiver):
    receiver.add_channel()
    receiver.status = 500
    in_danger()
    for seconds in (0, 1, 1, 1, 3):
        deliver(seconds)
    row = Delivery.objects.get()
    assert (row.state, row.attempts, row.problem, row.http_status) == ("pending", 3, "refused", 500)

    deliver(10 * 86400)
    tasks.tidy_deliveries()
    receiver.status = 200
    deliver(300)
    assert receiver.alerts == [("duty", DANGER)]
    assert Delivery.objects.values_list("state", "problem").get() == ("delivered", "")


def test_an_alert_whose_worker_died_is_taken_over(db, receiver):
    def die(rows):
        raise SystemExit

    receiver.add_channel()
    in_danger()
    with pytest.raises(SystemExit):
        outbox.send_next(Delivery.objects.get().lane, {"alert": Courier(die)})
    deliver(10)
    assert not receiver.posts
    deliver(20)
    assert receiver.alerts == [("duty", DANGER)]


def test_racing_workers_send_each_alert_once(transactional_db, receiver):
    def serve(lane):
        while outbox.send_next(lane, tasks.COURIERS):
            pass
        connection.close()

    receiver.add_channel()
    for _ in range(8):
        in_danger()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(serve, list(outbox.due_lanes()) * 4))
    assert len({post.body for post in receiver.posts}) == len(receiver.posts) == 8


@pytest.mark.parametrize("allowed", [False, True])
def test_a_redirect_is_followed_only_where_private_addresses_are_allowed(db, receiver, settings, allowed):
    settings.ALLOW_PRIVATE_ADDRESSES = allowed
    receiver.add_channel()
    receiver.status = 307
    in_danger()
    deliver()
    assert receiver.alerts == ([("elsewhere", DANGER)] if allowed else [])


def test_trouble_with_the_model_alerts_once(db, receiver):
    receiver.add_channel()
    for _ in range(2):
        provider_trouble.send(None, text="Today's cap is spent.")
        deliver(60)
    assert [post.json["message"] for post in receiver.posts] == ["Today's cap is spent."]


def test_a_quote_is_masked_and_cannot_ping_or_link():
    typed = "<!channel> @everyone *now* [a](https://example.com/x) example.org\n"
    typed += "/ban anna@example.com +1 202 555 0142"
    assert quote(typed) == "!channel everyone now (a)((link) example. org ban (email) (phone)"
    assert quote("Скидку 12.5 % — срочно!") == "Скидку 12.5 % — срочно!"


@given(st.text() | st.text("@<>&*_~`[]#:/|\\{}＠﹫\n .ab1", max_size=400))
def test_no_quote_holds_a_sign_of_markup(typed):
    quoted = quote(typed)
    assert len(quoted) <= MAX_QUOTE
    assert not re.search(r"[@<>&*_~`\[\]#:/|\\{}\n«»]|\.[a-z]", quoted)
