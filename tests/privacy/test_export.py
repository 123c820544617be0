import json

from conversations.actions.operator import add_note
from policies.catalogue.actions import save_record
from policies.catalogue.models import Order
from tests.privacy.support import ask_page, download, say


def test_an_export_holds_their_words_photos_and_orders(signed_chat, send_photo, staff_client):
    boss, chat = staff_client("Administrator"), signed_chat("ann", "ann@example.com")
    save_record(Order(number="77", customer_id="ann"))
    say(chat, "Сколько стоит доставка?")
    send_photo(chat)
    add_note(boss.user, chat.conversation, "A private note")

    archive = download(boss, "conversation", f"https://example.com/admin/x/{chat.id}/change/")
    data = json.loads(archive.read("data.json"))
    question, reply, photo = data["conversations"][0]["messages"]
    assert (question["text"], reply["author"]) == ("Сколько стоит доставка?", "bot")
    assert archive.read(photo["photo"]).startswith(b"\xff\xd8")
    assert [order["number"] for order in data["orders"]] == ["77"]
    assert b"A private note" in download(boss, "id", "ann", "internal").read("data.json")


def test_typing_an_address_links_a_guest_chat_to_nobody(start_chat, staff_client):
    boss, guest = staff_client("Administrator"), start_chat()
    save_record(Order(number="77", email="ann@example.com"))
    say(guest, "Where is my order? My e-mail is ann@example.com")

    assert guest.id in ask_page(boss, "email", "ann@example.com").text
    by_email = json.loads(download(boss, "email", "ann@example.com").read("data.json"))
    by_chat = json.loads(download(boss, "conversation", guest.id).read("data.json"))
    assert (len(by_email["conversations"]), len(by_email["orders"])) == (0, 1)
    assert (len(by_chat["conversations"]), len(by_chat["orders"])) == (1, 0)
