import pytest
from django.urls import reverse

from conversations.actions.journal import add_message
from conversations.desk import dialogue as dialogue_module
from conversations.desk.models import SavedReply
from conversations.desk.saved_replies import saved_replies
from conversations.models import Message
from policies.catalogue.models import Connector, Order
from policies.schema import Fact
from routing import live
from routing.rulebook.schema import Rulebook
from routing.state import DialogueState
from routing.tools.types import Customer
from tests.desk.pages import do, screen, url


def test_the_second_operator_is_told_who_has_it_and_may_take_over(operator, staff_client, dialogue):
    conversation, oleg = dialogue("help", "support"), staff_client("Operator", "oleg")
    assert do(operator, conversation, "claim").status_code == 204
    for verb in ("claim", "reply", "give_back", "close"):
        refused = do(oleg, conversation, verb, text="Mine")
        assert (refused.status_code, "Anna" in refused.json()["detail"]) == (409, True)
    do(oleg, conversation, "take_over")
    conversation.refresh_from_db()
    assert conversation.operator == oleg.user


def test_the_customer_gets_a_resent_reply_once_and_never_a_note(start_chat, operator):
    chat = start_chat()
    do(operator, chat.conversation, "note", text="A regular.")
    for _ in range(2):
        do(operator, chat.conversation, "reply", text="One\r\nTwo", client_id="a1")
    assert [message["text"] for message in chat.read()["messages"]] == ["One\nTwo"]


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("reply", {"text": " "}),
        ("reply", {"text": "a" * 4001}),
        ("note", {"text": "a\0"}),
        ("transfer", {"team": "x"}),
    ],
)
def test_bad_input_is_refused_with_a_reason_and_changes_nothing(operator, dialogue, verb, fields):
    conversation = dialogue("help", "support")
    assert do(operator, conversation, verb, **fields).json()["detail"]
    conversation.refresh_from_db()
    assert (conversation.status, conversation.team, conversation.messages.count()) == (
        "waiting",
        "support",
        1,
    )


def test_transfer_give_back_and_close(shop, operator, dialogue):
    conversation, seen = dialogue("help", "support"), []
    for verb in ("claim", "transfer", "give_back", "close"):
        do(operator, conversation, verb, team="safety")
        conversation.refresh_from_db()
        seen.append(conversation.status)
    assert (seen, conversation.team) == (["operator", "waiting", "bot", "closed"], "safety")


def test_a_suggestion_is_sent_as_it_is_or_edited_or_not_at_all(start_chat, operator):
    live.set_suggest_only(None, True)

    def outcome(verb, edit):
        chat = start_chat()
        chat.say("How can I pay?")
        suggestion = chat.conversation.messages.get(kind=Message.Kind.SUGGESTION)
        operator.post(url(f"message_{verb}", suggestion.pk), {"text": edit(suggestion.text)})
        return [message["author"] for message in chat.read()["messages"][1:]]

    assert outcome("approve", lambda text: text.replace("\n", "\r\n")) == ["bot"]
    assert outcome("approve", lambda text: "By card.") == ["operator"]
    assert outcome("approve", lambda text: "") == []
    assert outcome("discard", lambda text: text) == []


def test_a_poll_sends_nothing_until_something_changes(operator, dialogue):
    conversation = dialogue()
    seen = {"version": screen(operator, conversation).context["version"]}
    assert operator.get(url("conversation_live", conversation.pk), seen).status_code == 204
    do(operator, conversation, "note", text="Called them.")
    assert "Called them." in operator.get(url("conversation_live", conversation.pk), seen).text


def test_a_journal_row_opens_its_message_however_early(operator, dialogue, monkeypatch):
    monkeypatch.setattr(dialogue_module, "LATEST_MESSAGES", 2)
    conversation = dialogue("The very first words")
    first = conversation.messages.get()
    for _ in range(2):
        add_message(conversation, "customer", text="More")
    assert "The very first words" not in screen(operator, conversation).text
    assert "The very first words" in operator.get(url("message_change", first.pk), follow=True).text


def test_an_order_is_the_customers_only_with_proof(operator, dialogue):
    Order.objects.create(
        number="A-1", number_key="a1", customer_id="c1", email="own@example.com", items="Lamp"
    )

    def seen(customer=None, **state):
        conversation = dialogue(customer=customer)
        conversation.state = DialogueState(order=state)
        conversation.reply_email = "own@example.com"
        conversation.save()
        return (
            screen(operator, conversation).text
            + operator.get(url("conversation_orders", conversation.pk)).text
        )

    assert "Lamp" in seen(Customer(sub="c1"))
    assert "Lamp" in seen(number="A-1", contact="own@example.com")
    assert "Lamp" in seen(number="A-1", contact="+79001112233", proven_contact="own@example.com")
    assert "Lamp" not in seen(number="A-1", proven_contact="other@example.com")
    guess = seen(number="A-1", contact="other@example.com")
    assert "Lamp" not in guess
    assert "Not proven to be theirs" in guess
    assert "Typed in the chat, not verified" in guess


def test_a_shop_server_that_fails_costs_only_the_orders(operator, dialogue, receiver, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = True
    address = f"http://{receiver.address}/no-orders-here"
    Connector.objects.create(kind=Connector.Kind.ORDERS, url=address, list_url=address, is_active=True)
    conversation = dialogue(customer=Customer(sub="c1"))
    assert screen(operator, conversation).status_code == 200
    assert "did not send the orders" in operator.get(url("conversation_orders", conversation.pk)).text


def test_saved_replies_hold_the_facts_that_this_customer_may_read_in_their_language(operator, dialogue):
    facts = {
        "HOURS": Fact(title="Hours", text={"en": "All day.", "ru": "Весь день."}),
        "TRADE": Fact(title="Trade", text={"ru": "Только оптовикам."}, audiences=("trade",)),
    }
    book = Rulebook(languages={"en": {"title": "English"}, "ru": {"title": "Русский"}}, facts=facts)
    SavedReply.objects.all().delete()
    SavedReply.objects.create(title="Open", wording={"ru": "Это {{OPERATOR_NAME}}. {{HOURS}}"})
    SavedReply.objects.create(title="Terms", wording={"ru": "Условия: {{TRADE}}"})
    offered = saved_replies(book, dialogue(language="ru"), operator.user)
    assert offered == [("Open", "Это Anna. Весь день."), ("Hours", "Весь день.")]


def test_a_saved_reply_cannot_name_an_unknown_fact(shop, operator):
    page = reverse("admin:desk_savedreply_add")
    assert operator.post(page, {"title": "Bad", "wording_en": "{{NO_SUCH_FACT}}"}).status_code == 200
    assert operator.post(page, {"title": "Good", "wording_en": "I am {{OPERATOR_NAME}}."}).status_code == 302
    assert [reply.title for reply in SavedReply.objects.filter(title__in=["Bad", "Good"])] == ["Good"]


def test_a_customers_markup_stays_text_on_every_page(operator, dialogue):
    conversation = dialogue("<img src=x> {{ 7|add:7 }}", "support")
    pages = [url("conversation_change", conversation.pk), url("handoff_live")]
    for page in [*pages, url("message_changelist"), url("conversation_changelist")]:
        text = operator.get(page).text
        assert "&lt;img src=x&gt; {{ 7|add:7 }}" in text
        assert "<img src=x>" not in text


def test_only_those_who_can_add_a_scenario_are_offered_the_steps_after_a_miss(
    operator, staff_client, dialogue
):
    conversation = dialogue("Half price")
    page = reverse("admin:releases_scenario_after_miss", args=[conversation.messages.get().pk])
    editor = staff_client("Rule editor")
    assert page in screen(editor, conversation).text
    assert editor.get(page).status_code == 200
    assert page not in screen(operator, conversation).text


def test_a_retried_note_is_stored_once(operator, dialogue):
    conversation = dialogue()
    for _try in range(2):
        assert do(operator, conversation, "note", text="Call back", client_id="a").status_code == 204
    assert conversation.messages.filter(kind="note").count() == 1
