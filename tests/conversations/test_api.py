import time
from datetime import timedelta

import jwt
import pytest
from django.core.management import call_command
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from conversations.actions import operator
from conversations.models import Conversation, Message
from conversations.tokens import resume_url

SECRET = "a-secret-of-more-than-thirty-two-characters"
START = "/api/v1/conversations/"


def identity(secret=SECRET, algorithm="HS256", **claims):
    claims = {"sub": "c-1", "exp": time.time() + 60, **claims}
    return jwt.encode({name: value for name, value in claims.items() if value}, secret, algorithm)


def test_a_message_gets_one_reply_and_nothing_meant_for_staff(start_chat, admin_user):
    chat = start_chat()
    sent = chat.send("How can I pay?", client_id="a")
    assert chat.read()["typing"]
    chat.say("How long does delivery take?")
    operator.add_note(admin_user, chat.conversation, "A private note")

    news = chat.read()
    assert [message["author"] for message in news["messages"]] == ["customer", "customer", "bot", "bot"]
    assert set(news["messages"][2]) == {
        "id",
        "author",
        "text",
        "created_at",
        "choices",
        "client_id",
        "photo",
        "helpful",
    }
    assert (news["status"], news["typing"], news["messages"][0]["client_id"]) == ("bot", False, "a")
    assert Message.objects.get(pk=sent).topic == "payment_methods"


def test_a_resend_is_stored_once(start_chat):
    chat = start_chat()
    assert chat.send("Hello", client_id="a") == chat.send("Hello", client_id="a") != chat.send("Hello")
    assert start_chat().send("Hello", client_id="a")
    assert Message.objects.count() == 3


def test_tokens_and_card_numbers_are_not_stored(start_chat):
    chat = start_chat()
    chat.say("I paid with 4111 1111 1111 1111")
    stored = str([*Conversation.objects.values(), *Message.objects.values()])
    assert "I paid with" in stored
    assert "4111 1111" not in stored
    assert chat.token not in stored


def test_only_its_own_token_or_link_opens_a_conversation(start_chat, settings, client):
    settings.IDENTITY_SECRET = SECRET
    mine, theirs = (start_chat(identity=identity(email="a@example.com")) for _ in range(2))
    mine.send("Private")

    assert theirs.read()["messages"] == []
    assert client.get(mine.url + "messages/").status_code == 401
    for token in (theirs.token, resume_url(theirs.conversation).rpartition(":")[2], "я"):
        assert (
            client.get(mine.url + "messages/", headers={"Authorization": f"Bearer {token}"}).status_code
            == 404
        )
    mine.token = resume_url(mine.conversation).rpartition(":")[2]
    assert mine.read()["messages"][0]["text"] == "Private"


def test_only_a_valid_signature_proves_an_identity(start_chat, settings, client):
    def status(token):
        return client.post(START, {"identity": token}, content_type="application/json").status_code

    assert status(identity()) == 400
    settings.IDENTITY_SECRET = SECRET
    invalid = [
        identity(secret=SECRET[::-1]),
        identity(secret=None, algorithm="none"),
        identity(exp=time.time() - 60),
        identity(exp=None),
        identity(sub=None),
        identity(groups="staff"),
        "nonsense",
    ]
    assert {status(token) for token in invalid} == {400}

    customer = start_chat(identity=identity(email="a@example.com", groups=["staff"])).conversation.customer
    assert (customer.sub, customer.email, customer.groups) == ("c-1", "a@example.com", ("staff",))
    assert start_chat(email="a@example.com", sub="c-1").conversation.customer.email == ""


def test_the_window_gets_greetings_and_records_consent(start_chat, client):
    config = client.get("/api/v1/config/").json()
    assert set(config["greeting"]) == set(config["languages"]) == {"en", "ru"}
    assert all(text and "{{" not in text for text in config["greeting"].values())

    conversation = start_chat(language="ru-RU", consent="v1").conversation
    assert (conversation.state.language, conversation.consent_version) == ("ru", "v1")
    assert start_chat(language="xx").conversation.language == ""


def test_bad_input_is_refused_and_stores_nothing(start_chat, client):
    chat = start_chat()
    for text in ("", "  ", "x" * 4001, None, ["a"], "\0", "\ud800"):
        assert chat.post("messages/", text=text).status_code == 400
    for body in ("{", "[]", "[" * 50_000, b"\xff"):
        assert (
            client.post(chat.url + "messages/", body, "application/json", headers=chat.headers).status_code
            == 400
        )
    for query in ({"after": "x"}, {"after": 2**64}, {"wait": -1}, {"status": "lost"}):
        assert client.get(chat.url + "messages/", query, headers=chat.headers).status_code == 400
    assert chat.post("rating/", score=6).status_code == 400
    assert not Message.objects.exists()


def test_no_json_makes_the_server_fail(start_chat, client, settings):
    settings.IDENTITY_SECRET, settings.THROTTLE = SECRET, False
    chat = start_chat()
    scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=20)
    fields = st.sampled_from(["text", "client_id", "identity", "language", "consent", "score", "comment"])

    @given(st.dictionaries(fields, scalars | st.lists(scalars, max_size=2)))
    def post_everywhere(body):
        assert client.post(START, body, content_type="application/json").status_code in (201, 400)
        assert chat.post("messages/", **body).status_code in (202, 400)
        assert chat.post("rating/", **body).status_code in (204, 400)

    post_everywhere()


def test_a_rating_is_kept(start_chat):
    chat = start_chat()
    assert not chat.read()["rated"]
    assert chat.post("rating/", score=4, comment="Quick").status_code == 204
    assert chat.read()["rated"]
    assert (chat.conversation.rating, chat.conversation.rating_comment) == (4, "Quick")


@pytest.mark.django_db
def test_until_rules_are_published_the_server_is_not_ready(client, request):
    assert client.get("/healthz").status_code == 503
    assert client.get("/api/v1/config/").headers["Retry-After"]
    request.getfixturevalue("shop")
    assert client.get("/healthz").status_code == 200


def test_the_schema_is_valid_and_lists_the_calls(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/conversations/{id}/messages/" in (tmp_path / "schema.yaml").read_text()


@pytest.mark.parametrize(
    ("is_signed_in", "days", "status"), [(True, 0, 202), (True, 2, 404), (False, 2, 202)]
)
def test_an_old_identity_does_not_reopen_a_closed_chat(start_chat, settings, is_signed_in, days, status):
    settings.IDENTITY_SECRET = SECRET
    chat = start_chat(identity=identity() if is_signed_in else None)
    Conversation.objects.update(status="closed", identified_at=timezone.now() - timedelta(days=days))
    assert chat.post("messages/", text="Hello").status_code == status
    assert Message.objects.exists() == (status == 202)


def test_after_a_day_a_signed_in_customer_can_answer_staff_with_a_guests_rights(start_chat, settings, anna):
    settings.IDENTITY_SECRET = SECRET
    chat = start_chat(identity=identity())
    operator.reply(anna, chat.conversation, "Which colour?")
    Conversation.objects.update(status="closed", identified_at=timezone.now() - timedelta(days=2))
    chat.send("The red one")
    assert (chat.conversation.customer_sub, chat.conversation.customer.sub) == ("c-1", "")

    assert chat.post("identity/", identity=identity(sub="c-2")).status_code == 409
    assert chat.post("identity/", identity=identity()).status_code == 204
    assert chat.conversation.customer.sub == "c-1"


def test_each_closing_asks_for_a_rating_and_the_last_one_is_kept_meanwhile(start_chat, anna):
    chat = start_chat()
    operator.close(anna, chat.conversation)
    chat.post("rating/", score=2)
    assert chat.read()["rated"]
    chat.send("One more thing")
    assert (chat.read()["rated"], chat.conversation.rating) == (False, 2)
    chat.post("rating/", score=5)
    assert (chat.read()["rated"], chat.conversation.rating) == (True, 5)
