from io import BytesIO

from django.utils import timezone
from PIL import Image
from playwright.sync_api import expect

from conversations.actions.customer import IDENTITY_LIFE
from conversations.actions.journal import add_message, changing
from conversations.actions.operator import close
from conversations.models import Conversation, Message
from tests.widget.steps import SECRET, bubbles, identity, open_chat, write

ARTICLE = """How do I rinse a <b>steel</b> kettle?
Rinse it twice (https://example.com/rinse), then:
1. Fill it.
2. Boil it.

- No soap
- See https://example.com/help/Kettle_(steel).
The guide (https://example.com/a_(b)) says more."""

# What Turbo does: it swaps the body, and runs the new page's scripts.
NAVIGATE = """([src, identity]) => {
  const script = Object.assign(document.createElement("script"), { src });
  if (identity) script.dataset.identity = identity;
  document.body.replaceWith(document.createElement("body"));
  document.body.append(script);
}"""


def bot_says(text, choices=()):
    conversation = Conversation.objects.get()
    with changing(conversation):
        add_message(conversation, "bot", text=text, choices=list(choices))


def attach(page, content):
    file = {"name": "a.png", "mimeType": "image/png", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_one_gesture_sends_once_and_an_article_is_laid_out(page, website):
    open_chat(page, website)
    box = page.locator(".composer textarea")
    box.fill("にほん")
    box.evaluate("box => box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229 }))")
    expect(box).to_have_value("にほん")
    page.evaluate("() => [1, 2].forEach(() => Supportbot.send('How can I pay?'))")
    expect(bubbles(page, "bot")).to_have_count(1)
    expect(page.locator(".pending .bubble")).to_have_count(0)
    expect(bubbles(page, "customer")).to_have_text(["How can I pay?"])

    bot_says(ARTICLE, ["Thanks"])
    article = bubbles(page, "bot").nth(1)
    expect(article.locator(".title")).to_have_text("How do I rinse a <b>steel</b> kettle?")
    expect(article.locator("ol li")).to_have_text(["Fill it.", "Boil it."])
    expect(article.locator("ul li")).to_have_text(["No soap", "See https://example.com/help/Kettle_(steel)."])
    assert article.locator("a").evaluate_all("links => links.map((link) => link.pathname)") == [
        "/rinse",
        "/help/Kettle_(steel)",
        "/a_(b)",
    ]

    attach(page, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("damaged or too large")
    expect(page.get_by_role("button", name="Thanks")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".pending .bubble")).to_have_count(0)


def test_what_two_tabs_could_not_send_outlives_them_both(page, website):
    picture = BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    context, second = page.context, page.context.new_page()
    for tab in (page, second):
        open_chat(tab, website)
    context.route("**/conversations/**", lambda route: route.abort())
    write(page, "From the first tab")
    second.wait_for_function("() => JSON.stringify(localStorage).includes('first tab')")
    write(second, "From the second tab")
    attach(second, picture.getvalue())
    expect(second.locator(".pending .bubble")).to_have_count(2)
    page.close()
    second.goto("about:blank")
    context.unroute_all(behavior="wait")

    open_chat(second, website)
    expect(bubbles(second, "customer")).to_have_text(["From the first tab", "From the second tab"])
    expect(second.locator(".pending")).to_contain_text("Not sent. Please attach it again.")


def test_the_chat_follows_its_user_across_days_and_turbo_navigations(page, served, settings, admin_user):
    def rate(stars):
        close(admin_user, Conversation.objects.get())
        page.get_by_role("radio", name=f"{stars} of 5").check()
        page.get_by_role("button", name="Send rating").click()
        expect(page.get_by_text("Thank you for your rating!")).to_be_visible()

    settings.IDENTITY_SECRET, widget = SECRET, f"{served}/static/widget.js"
    page.goto(f"{served}/healthz")
    page.evaluate(NAVIGATE, [widget, identity("anna")])
    page.locator(".launcher").click()
    write(page, "Hello")
    expect(bubbles(page, "bot")).to_have_count(1)
    rate(2)

    Conversation.objects.update(identified_at=timezone.now() - 2 * IDENTITY_LIFE)
    page.evaluate(NAVIGATE, [widget, identity("anna")])
    write(page, "How can I pay?")
    expect(bubbles(page, "bot")).to_have_count(2)
    assert Conversation.objects.get().customer.sub == "anna"
    rate(5)
    assert Conversation.objects.get().rating == 5

    page.evaluate(NAVIGATE, [widget, None])
    expect(page.locator(".log .message")).to_have_count(0)
    assert Message.objects.filter(author="customer").count() == 2
