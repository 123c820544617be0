from io import BytesIO

from django.utils import timezone
from PIL import Image
from playwright.sync_api import expect

from conversations import waiters
from conversations.actions.customer import IDENTITY_LIFE, start_conversation
from conversations.actions.operator import add_note, close, reply
from conversations.channels import limits
from conversations.models import Conversation, Message
from conversations.tokens import resume_url
from tests.fixtures.content import add_article
from tests.widget.steps import SECRET, bubbles, identity, open_chat, write

MARKUP = "<img src=x onerror=alert(1)> {{ 7*7 }} https://example.com/mine"


def test_a_whole_chat_from_another_origin_under_a_strict_policy(page, website, admin_user, served):
    page.goto(website)
    page.get_by_role("button", name="Open the support chat").press("Enter")
    expect(page.get_by_role("textbox", name="Your message")).to_be_focused()
    expect(page.locator(".notice")).to_contain_text("We store this chat")
    assert not Conversation.objects.exists()

    write(page, "I want to talk to a person")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("status")).to_have_text("A bot is answering")
    conversation = Conversation.objects.get()
    assert (
        conversation.consent_version == page.request.get(f"{served}/api/v1/config/").json()["privacy_version"]
    )

    page.keyboard.press("Escape")
    add_note(admin_user, conversation, "A private note")
    reply(admin_user, conversation, "<b>Hello</b>\nSee https://example.com/help. Not javascript:alert(1)")
    page.get_by_role("button", name="Unread messages: 1").click()
    expect(page.get_by_role("status")).to_have_text("A person is answering")
    expect(page.locator("[aria-live] p").last).to_contain_text("Operator: <b>Hello</b>")
    expect(bubbles(page, "operator").locator(":not(p)")).to_have_text(["https://example.com/help"])

    write(page, MARKUP)
    expect(bubbles(page, "customer").last).to_have_text(MARKUP)
    expect(bubbles(page, "customer").locator("*")).to_have_count(0)

    picture, picker = BytesIO(), page.locator("input[type=file]")
    Image.new("RGB", (64, 48), "red").save(picture, "PNG")
    picker.set_input_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF"})
    expect(page.get_by_role("alert")).to_contain_text("JPEG, PNG or WebP")
    picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()})
    expect(page.locator(".log canvas")).to_have_attribute("width", "64")

    close(admin_user, conversation)
    page.get_by_role("radio", name="4 of 5").check()
    page.get_by_role("button", name="Send rating").click()
    expect(page.get_by_text("Thank you for your rating!")).to_be_visible()
    assert Conversation.objects.get().rating == 4

    open_chat(page, website)
    expect(page.locator(".log .message")).to_have_count(5)
    page.get_by_role("button", name="Start a new chat").click()
    expect(page.locator(".log .message")).to_have_count(0)


def test_a_bad_connection_neither_doubles_nor_loses_a_message(page, website, admin_user):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    open_chat(page, website)
    page.route("**/messages/?*", lambda route: route.abort())
    page.route("**/messages/", lose_the_answer, times=2)
    with page.expect_response(lambda response: response.status == 202):
        write(page, "How much is delivery?")
    expect(page.get_by_role("alert")).to_have_text("No connection. Reconnecting…")
    page.route("**/messages/", lambda route: route.abort())
    write(page, "Are you there?")
    reply(admin_user, Conversation.objects.get(), "Sent while you were away.")

    open_chat(page, website)
    expect(page.locator(".pending .bubble").last).to_have_text("Are you there?")
    page.unroute_all(behavior="wait")
    expect(bubbles(page, "customer")).to_have_text(["How much is delivery?", "Are you there?"])
    expect(bubbles(page, "operator")).to_have_text(["Sent while you were away."])
    expect(page.locator(".pending .bubble, .problem:visible")).to_have_count(0)
    assert Message.objects.filter(author="customer").count() == 2


def test_a_throttled_customer_in_danger_sees_the_safety_contacts(page, website, monkeypatch, settings):
    monkeypatch.setattr(limits, "MESSAGES", limits.MESSAGES._replace(conversation=-1))
    monkeypatch.setattr(limits, "DANGER_MESSAGES", limits.DANGER_MESSAGES._replace(conversation=-1))
    page.set_viewport_size({"width": 390, "height": 780})
    open_chat(page, f"{website}/?language=ru")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 780}
    write(page, "Сколько стоит доставка?")
    write(page, "Зарядка загорелась, вся комната в дыму")
    expect(page.locator(".safety")).to_contain_text("112")

    settings.THROTTLE = False
    page.get_by_role("button", name="Повторить").first.click()
    expect(bubbles(page, "customer")).to_have_text(["Сколько стоит доставка?"])


def test_no_history_passes_to_another_user_of_the_browser(page, website, settings):
    def identify(tab, token):
        tab.evaluate("token => Supportbot.identify(token)", token)

    settings.IDENTITY_SECRET = SECRET
    open_chat(page, f"{website}/?identity={identity('anna')}")
    write(page, "Hello from Anna")
    expect(bubbles(page, "bot")).to_have_count(1)

    second_tab = page.context.new_page()
    second_tab.goto(f"{website}/?await-identity=1")
    identify(second_tab, identity("anna", seconds=900))
    expect(bubbles(second_tab, "customer")).to_have_text(["Hello from Anna"])

    page.locator(".composer textarea").fill("Half-typed by Anna")
    identify(second_tab, None)
    for tab in (page, second_tab):
        expect(tab.get_by_text("Anna")).to_have_count(0)
    expect(page.locator(".composer textarea")).to_have_value("")
    assert "token" not in page.evaluate("JSON.stringify(localStorage)")

    identify(page, identity("boris"))
    write(page, "Hello from Boris")
    expect(bubbles(page, "customer")).to_have_text(["Hello from Boris"])

    open_chat(page, f"{website}/?identity={identity('vera', seconds=-60)}")
    write(page, "Hello with an expired identity")
    expect(bubbles(page, "customer")).to_have_text(["Hello with an expired identity"])
    customers = Conversation.objects.order_by("created_at").values_list("customer_sub", flat=True)
    assert list(customers) == ["anna", "boris", ""]


def test_a_closed_chat_with_an_old_identity_gives_way_to_a_new_one(page, website, settings):
    settings.IDENTITY_SECRET = SECRET
    open_chat(page, f"{website}/?identity={identity('anna')}")
    write(page, "Hello")
    expect(bubbles(page, "bot")).to_have_count(1)
    page.evaluate("token => Supportbot.identify(token)", identity("anna", seconds=-60))
    Conversation.objects.update(status="closed", identified_at=timezone.now() - 2 * IDENTITY_LIFE)

    write(page, "What payment methods do you accept?")
    expect(bubbles(page, "customer")).to_have_text(["What payment methods do you accept?"])
    expect(bubbles(page, "bot")).to_have_count(1)
    assert list(Conversation.objects.order_by("created_at").values_list("customer_sub", flat=True)) == [
        "anna",
        "",
    ]


def test_a_message_is_sent_anew_when_the_poll_is_first_to_find_the_chat_gone(page, website):
    open_chat(page, website)
    write(page, "Hello")
    expect(bubbles(page, "bot")).to_have_count(1)
    gone, held = Conversation.objects.get(), []
    page.route(f"**/{gone.pk}/messages/", lambda route: held.append(route))
    write(page, "What payment methods do you accept?")
    while not held:
        page.wait_for_timeout(20)

    Conversation.objects.update(token_hash="")
    waiters.wake(gone.pk)
    expect(page.get_by_role("alert")).to_contain_text("no longer available")
    held.pop().continue_()
    expect(bubbles(page, "customer")).to_have_text(["What payment methods do you accept?"])


def test_the_mailed_link_opens_the_conversation_and_a_choice_can_be_tapped(page, served, settings):
    settings.PUBLIC_URL = served
    conversation, _ = start_conversation()
    conversation.messages.create(author="bot", text="What is it about?", choices=["Can I return an item?"])
    page.goto(resume_url(conversation))
    page.get_by_role("button", name="Can I return an item?").click()
    expect(bubbles(page, "bot")).to_have_count(2)
    assert page.url == f"{served}/chat/"

    page.goto(f"{served}/chat/#{conversation.pk}:link.out.of-date")
    expect(page.get_by_role("alert")).to_contain_text("no longer available")
    expect(page.locator(".log .message")).to_have_count(0)


def test_a_mark_on_an_answer_is_kept(page, website):
    open_chat(page, website)
    write(page, "What payment methods do you accept?")
    page.get_by_role("button", name="Not helpful").click()
    expect(page.locator(".mark")).to_contain_text("ask for a person")
    open_chat(page, website)
    expect(page.get_by_role("button", name="Not helpful")).to_have_attribute("aria-pressed", "true")


def test_a_long_reply_is_shown_from_its_start_and_the_next_is_followed(page, website):
    steps = "\n".join(f"{number}. Turn dial {number}." for number in range(1, 41))
    add_article(title="Loading a reel", body=steps)
    page.goto(website)
    page.get_by_role("button", name="Open the support chat").click()

    write(page, "Loading a reel")

    expect(page.get_by_text("Turn dial 1.", exact=True)).to_be_in_viewport()
    expect(page.get_by_text("Turn dial 40.", exact=True)).not_to_be_in_viewport()
    write(page, "thanks")
    expect(bubbles(page, "customer").last).to_be_in_viewport()
