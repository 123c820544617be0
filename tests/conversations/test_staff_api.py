import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from conversations.actions import operator
from conversations.desk.tasks import release_stranded_conversations
from conversations.models import Ticket
from conversations.staff_api.base import Pages
from policies.catalogue.actions import issue_key
from policies.catalogue.models import ApiKey
from tests.channels.support import jpeg
from tests.conversations.phrases import ORDINARY, WANTS_PERSON


@pytest.fixture
def api(client):
    def with_scopes(*scopes):
        headers = {"Authorization": f"Bearer {issue_key(ApiKey(title='CRM', scopes=scopes))}"}

        def call(path, body=None):
            url = path if path.startswith(("/", "http")) else f"/api/v1/staff/{path}"
            if body is None:
                return client.get(url, headers=headers)
            return client.post(url, body, "application/json", headers=headers)

        return call

    return with_scopes


def test_another_desk_works_a_conversation_from_handoff_to_closing(start_chat, api):
    chat, crm = start_chat(), api("read", "work")
    start_chat().say(ORDINARY)
    chat.say(WANTS_PERSON)
    [waiting] = crm("conversations/?status=waiting").json()["results"]
    assert (waiting["id"], waiting["channel"], waiting["handoff"]["urgency"]) == (chat.id, "web", "normal")

    at = f"conversations/{chat.id}/"
    crm(at + "notes/", {"text": "A regular."})
    sent = [crm(at + "replies/", {"text": "Hello!", "client_id": "1"}).json()["id"] for _ in range(2)]
    assert sent[0] == sent[1]
    assert [message["text"] for message in chat.read()["messages"]][2:] == ["Hello!"]
    assert [message["kind"] for message in crm(at + "messages/").json()][2:] == ["note", "public"]
    assert crm(f"{at}messages/?after={sent[0]}").json() == []

    release_stranded_conversations()
    assert chat.read()["status"] == "operator"
    assert (crm(at + "hand-back/", {}).status_code, chat.read()["status"]) == (204, "bot")
    assert (crm(at + "close/", {}).status_code, crm(at).json()["status"]) == (204, "closed")


def test_a_key_does_only_what_its_scopes_allow(start_chat, api, client):
    chat = start_chat()

    def statuses(call):
        replied = call(f"conversations/{chat.id}/replies/", {"text": "Hi"})
        return [
            call("conversations/").status_code,
            replied.status_code,
            call("/api/v1/orders/", []).status_code,
        ]

    assert statuses(api(*ApiKey().scopes)) == [403, 403, 200]
    assert statuses(api("read")) == [200, 403, 403]
    assert statuses(api("work")) == [403, 201, 403]
    assert client.get("/api/v1/staff/conversations/", headers=chat.headers).status_code == 401


def test_a_key_cannot_take_an_operators_chat_and_a_revoked_one_keeps_none(start_chat, api, anna):
    annas, other, crm = start_chat(), start_chat(), api("work")
    operator.claim(anna, annas.conversation)
    replied = [
        crm(f"conversations/{chat.id}/replies/", {"text": "Hi"}).status_code for chat in (annas, other)
    ]
    assert replied == [409, 201]
    ApiKey.objects.get().delete()
    release_stranded_conversations()
    assert other.conversation.status == "waiting"


def test_a_ticket_is_resolved_once_and_the_customer_told_only_if_asked(start_chat, api):
    chat, crm = start_chat(), api("read", "work")
    for number in (1, 2):
        Ticket.objects.create(number=number, conversation=chat.conversation)
    assert crm("tickets/1/resolve/", {"text": "A duplicate."}).status_code == 204
    assert [ticket["number"] for ticket in crm("tickets/?open=true").json()["results"]] == [2]
    told = [
        crm("tickets/2/resolve/", {"text": "Replaced.", "tell_customer": True}).status_code for _ in range(2)
    ]
    assert (told, [message["text"] for message in chat.read()["messages"]]) == ([204, 409], ["Replaced."])


def test_pages_give_every_conversation_and_photos_need_the_key(start_chat, api, client, monkeypatch):
    monkeypatch.setattr(Pages, "page_size", 2)
    chats, crm = [start_chat() for _ in range(3)], api("read")
    first = crm("conversations/").json()
    assert [row["id"] for row in first["results"] + crm(first["next"]).json()["results"]] == [
        c.id for c in chats
    ]

    client.post(
        chats[0].url + "photos/", {"photo": SimpleUploadedFile("a.jpg", jpeg())}, headers=chats[0].headers
    )
    photo = crm(f"conversations/{chats[0].id}/messages/").json()[0]["photo"]
    assert (crm(photo)["Content-Type"], client.get(photo).status_code) == ("image/jpeg", 401)
