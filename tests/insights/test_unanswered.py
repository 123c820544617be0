import pytest

from conversations.actions.operator import reply
from conversations.insights.tasks import queue_unhelped_question
from conversations.review.collecting import collect
from policies.knowledge.models import Article

pytestmark = pytest.mark.usefixtures("no_commit_lag")

PAGE = "/admin/insights/tally/unanswered/"
ASKED = ["Do you have trampolines in stock?", "Do you have any trampolines in stock now?"]
TOLD = "We stopped selling trampolines last spring."


def rows(client):
    collect()
    return client.get(PAGE).context["rows"]


def test_the_most_asked_comes_first_and_an_operators_reply_becomes_its_answer(
    start_chat, admin_client, admin_user
):
    chats = [start_chat() for _ in range(3)]
    for chat, text in zip(chats, [*ASKED, "Do you sell canoe paddles?"], strict=True):
        chat.say(text)
    reply(admin_user, chats[0].conversation, "One moment please, let me check.")
    reply(admin_user, chats[0].conversation, f"Hello Kim! {TOLD} I will write to kim@example.com.")

    (gap, form), (rarer, _form) = rows(admin_client)
    assert (gap.askers, gap.draft.text, rarer.askers, rarer.draft) == (2, TOLD, 1, None)
    admin_client.post(PAGE, form.initial | {"add": ""})

    assert TOLD in start_chat().say(gap.title)["messages"][-1]["text"]
    assert [gap.key for gap, _form in rows(admin_client)] == [rarer.key]


def test_an_answer_with_no_text_is_refused_in_its_own_form(start_chat, admin_client):
    start_chat().say(ASKED[0])
    [(_gap, form)] = rows(admin_client)
    [(_gap, refused)] = admin_client.post(PAGE, form.initial | {"add": ""}).context["rows"]
    assert (list(refused.errors), Article.objects.filter(is_demo=False).count()) == (["body"], 0)
    admin_client.post(PAGE, form.initial | {"dismiss": ""})
    assert rows(admin_client) == []


def test_a_question_whose_answer_did_not_help_is_unanswered(
    start_chat, admin_client, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(queue_unhelped_question, "delay", queue_unhelped_question)
    chat = start_chat()
    answer = chat.say("What payment methods do you accept?")["messages"][-1]["id"]
    with django_capture_on_commit_callbacks(execute=True):
        chat.post("marks/", message_id=answer, helpful=False)
    assert [gap.title for gap, _form in rows(admin_client)] == ["What payment methods do you accept?"]
    chat.post("marks/", message_id=answer, helpful=True)
    assert rows(admin_client) == []
