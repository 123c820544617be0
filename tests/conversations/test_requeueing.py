"""Who has a conversation after a transfer, a graver message, or an operator's leaving."""

import pytest
from django.contrib.auth.models import Group

from conversations.actions import operator
from conversations.actions.handoffs import hand_over
from conversations.actions.journal import changing
from conversations.alerts.wording import word_alerts
from conversations.desk.tasks import release_stranded_conversations
from conversations.models import Handoff
from routing.gate.events import Reason
from routing.triage.result import Urgency
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON


def test_after_a_transfer_the_bot_stays_silent_and_the_wait_cannot_be_cancelled(start_chat, anna):
    chat = start_chat()
    chat.say(WANTS_PERSON)
    operator.reply(anna, chat.conversation, "My colleagues will help.")
    operator.transfer(anna, chat.conversation, "managers")

    chat.send("Hello?")
    assert not chat.read()["typing"]
    for text in (ORDINARY, "THIS IS OUTRAGEOUS!!! I am furious, get me a human NOW"):
        news = chat.say(text)
        assert (news["status"], news["messages"], news["can_cancel"]) == ("waiting", [], False)
    assert chat.post("cancel/").status_code == 409
    assert Handoff.objects.get().team == "managers"

    assert chat.say(DANGER)["messages"]
    assert Handoff.objects.get().team == "safety"


def test_a_legal_threat_moves_a_waiting_customer_to_its_team_and_the_alert_names_it(start_chat, shop):
    chat = start_chat()
    chat.say(WANTS_PERSON)
    chat.say("I will sue you, my lawyer will take you to court")
    assert Handoff.objects.values_list("team", "subject").get() == ("managers", "legal")
    _title, body = word_alerts([chat.conversation.deliveries.get(kind="handoff", team="managers")])
    assert shop.book.stop_topics["legal"].title in body


@pytest.mark.parametrize(
    ("first", "then", "team"),
    [
        (("sales", Reason.LARGE_DEAL), ("support", Reason.DISTRESS), "sales"),
        (("sales", Reason.LARGE_DEAL), ("support", Reason.STOP_TOPIC), "sales"),
        (("legal", Reason.STOP_TOPIC), ("sales", Reason.LARGE_DEAL), "legal"),
        (("safety", Reason.PAST_HARM), ("legal", Reason.STOP_TOPIC), "safety"),
        (("support", Reason.STOP_TOPIC), ("legal", Reason.STOP_TOPIC), "legal"),
        (("billing", Reason.STOP_TOPIC), ("legal", Reason.STOP_TOPIC), "legal"),
    ],
)
def test_the_graver_matter_chooses_the_team_and_urgency_only_rises(start_chat, first, then, team):
    conversation = start_chat().conversation
    with changing(conversation):
        hand_over(conversation, *first, default_team="support")
        hand_over(conversation, *then, Urgency.HIGH, default_team="support")
    assert Handoff.objects.values_list("team", "urgency").get() == (team, Urgency.HIGH)


@pytest.mark.parametrize("how", ["switched off", "role taken", "deleted"])
def test_the_chats_of_an_operator_who_cannot_answer_go_back_to_the_queue(start_chat, staff_client, how):
    leaver, stayer = staff_client("Operator", "anna").user, staff_client("Operator", "boris").user
    left, kept = start_chat(), start_chat()
    operator.claim(leaver, left.conversation)
    operator.claim(stayer, kept.conversation)
    if how == "switched off":
        leaver.is_active = False
        leaver.save()
    elif how == "role taken":
        leaver.groups.set(Group.objects.filter(name="Rule editor"))
    else:
        leaver.delete()

    release_stranded_conversations()
    assert (left.read()["status"], kept.read()["status"]) == ("waiting", "operator")
    assert left.conversation.deliveries.filter(kind="handoff").exists()


def test_a_session_does_not_revive_when_its_account_is_switched_back_on(staff_client):
    leaver, stayer = staff_client("Operator", "anna"), staff_client("Operator", "boris")
    for is_active in (False, True):
        leaver.user.is_active = is_active
        leaver.user.save()
    stayer.user.save()
    assert ("_auth_user_id" in leaver.session, "_auth_user_id" in stayer.session) == (False, True)
