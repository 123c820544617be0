"""One customer's story, the same in every channel. A new channel adds its customer here."""

import pytest
from django.apps import apps
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile

from conversations.actions import operator
from conversations.channels.limits import Limit
from conversations.models import Conversation, Message
from conversations.privacy.erasing import erase
from conversations.privacy.finding import by_conversation
from tests.channels.support import ORDER, OWNER, TRACKING, jpeg, settle
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON


class WebCustomer:
    def __init__(self, request):
        self.chat = request.getfixturevalue("start_chat")()

    def write(self, text):
        self.chat.send(text)

    def send_photo(self):
        photo = {"photo": SimpleUploadedFile("photo.jpg", jpeg())}
        self.chat.client.post(self.chat.url + "photos/", photo, headers=self.chat.headers)

    def replies(self):
        settle()
        return [
            message["text"] for message in self.chat.read()["messages"] if message["author"] != "customer"
        ]


class TelegramCustomer:
    def __init__(self, request):
        self.server = request.getfixturevalue("telegram")

    def write(self, text):
        self.server.write(7, text)

    def send_photo(self):
        self.server.files["large"] = jpeg()
        self.server.write(7, photo=[{"file_id": "small"}, {"file_id": "large"}])

    def replies(self):
        self.server.exchange()
        return [message["text"] for message in self.server.sent[7]]


class EmailCustomer:
    def __init__(self, request):
        self.post = request.getfixturevalue("post")

    def write(self, text):
        self.post.deliver(self._letter(text))

    def send_photo(self):
        mail = self._letter("Here it is")
        mail.add_attachment(jpeg(), "image", "jpeg", filename="photo.jpg")
        self.post.deliver(mail)

    def replies(self):
        self.post.exchange()
        return [mail.text for mail in self.post.sent if mail.recipients == [OWNER]]

    def _letter(self, text):
        return self.post.letter(
            f"Anna <{OWNER}>", text, answering=self.post.sent[-1] if self.post.sent else None
        )


class ChatwootCustomer:
    def __init__(self, request):
        self.server = request.getfixturevalue("chatwoot")
        self.write, self.send_photo = self.server.customer_writes, self.server.customer_sends_photo

    def replies(self):
        self.server.exchange()
        return self.server.replies


CUSTOMERS = {
    "web": WebCustomer,
    "telegram": TelegramCustomer,
    "email": EmailCustomer,
    "chatwoot": ChatwootCustomer,
}


@pytest.fixture(params=CUSTOMERS)
def customer(request):
    customer = CUSTOMERS[request.param](request)
    customer.channel = request.param
    return customer


def test_a_question_an_order_a_photo_a_handoff_a_reply_and_an_erasure(customer, order, staff_client):
    desk = staff_client("Operator")
    customer.write(ORDINARY)
    assert ["card" in reply for reply in customer.replies()] == [True]

    customer.write(f"Where is my order {ORDER}? My e-mail is {OWNER}")
    assert TRACKING in customer.replies()[1]

    customer.send_photo()
    assert len(customer.replies()) == 3
    photo = Message.objects.exclude(photo="").get().photo
    assert photo.storage.exists(photo.name)

    customer.write(WANTS_PERSON)
    assert len(customer.replies()) == 4
    conversation = Conversation.objects.get()
    assert (conversation.status, conversation.channel) == ("waiting", customer.channel)
    assert conversation.address_key

    operator.add_note(desk.user, conversation, "For staff alone.")
    operator.reply(desk.user, conversation, "Hello, I have your order in front of me.")
    assert customer.replies()[4:] == ["Hello, I have your order in front of me."]
    assert ORDER in desk.get(f"/admin/conversations/conversation/{conversation.pk}/change/").text

    assert erase(None, by_conversation(str(conversation.pk)), orders=True) == 1
    ours = [model for model in apps.get_models() if model.__module__.startswith("conversations")]
    left = serializers.serialize("json", [row for model in ours for row in model.objects.all()])
    assert [trace for trace in (OWNER, "Anna", ORDER, str(conversation.pk)) if trace in left] == []
    assert not photo.storage.exists(photo.name)


@pytest.mark.parametrize("customer", [channel for channel in CUSTOMERS if channel != "web"], indirect=True)
def test_a_flood_is_declined_and_danger_in_it_still_gets_the_contacts(customer, monkeypatch):
    """The web chat says so in its answer to the post."""
    monkeypatch.setattr("conversations.channels.limits.MESSAGES", Limit("messages", 60, address=1))
    customer.write(ORDINARY)
    customer.replies()
    for text in (ORDINARY, ORDINARY, DANGER):
        customer.write(text)
    _answer, notice, contacts = customer.replies()
    assert ("send it again" in notice, "112" in contacts) == (True, True)
    assert Conversation.objects.get().open_handoff().is_danger
