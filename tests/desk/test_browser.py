"""An operator's browser, and where it matters a customer's too, against the running product."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from conversations.actions.customer import post_message
from conversations.alerts.models import Delivery
from conversations.desk.models import SavedReply
from conversations.models import Conversation
from routing.triage.result import Urgency
from tests.desk.pages import url
from tests.widget.steps import bubbles, open_chat, write

expect.set_options(timeout=20_000)

# Headless Chromium has no speakers or notification area, so this keeps what the page asks of them.
LISTENER = """
window.told = [];
window.tones = 0;
document.hasFocus = () => false;
window.Notification = class extends EventTarget {
  static permission = "granted";
  static requestPermission() {}
  constructor(title) { super(); told.push(title); }
};
OscillatorNode.prototype.start = () => tones++;
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def desk(served, browser, operator):
    """Fails the test on any script error or breach of the page's security policy."""
    context, faults = browser.new_context(viewport={"width": 1440, "height": 900}), []
    session = operator.cookies[settings.SESSION_COOKIE_NAME]
    context.add_cookies([{"name": session.key, "value": session.value, "url": served}])
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    assert not faults


def press_russian(page, letter, code):
    page.locator("body").dispatch_event("keydown", {"key": letter, "code": code})


def test_from_a_refund_demand_to_alert_claim_reply_close_and_rating(receiver, served, browser, desk):
    receiver.add_channel()
    desk.goto(served + url("handoff_changelist"))
    customer = browser.new_context(reduced_motion="reduce").new_page()
    open_chat(customer, served)
    write(customer, "I want my money back right now")
    expect(bubbles(customer, "bot").last).to_contain_text("colleague")

    conversation = Conversation.objects.get()
    assert url("conversation_change", conversation.pk) in receiver.arrivals.get(timeout=20).json["message"]
    assert Delivery.objects.filter(conversation=conversation, handoff__isnull=False).exists()

    desk.locator(".queue-row", has_text="I want my money back").click()
    desk.get_by_text("Why did it say that?").click()
    expect(desk.locator(".explanation")).to_contain_text("Stop topic")
    desk.get_by_role("button", name="Claim").click()
    expect(desk.get_by_text("Yours", exact=True)).to_be_visible()
    desk.keyboard.type("I will arrange the refund.")
    desk.keyboard.press("Enter")
    expect(bubbles(customer, "operator")).to_have_text("I will arrange the refund.")

    desk.keyboard.type("Half a senten")
    write(customer, "Thank you")
    expect(desk.locator(".by-customer").last).to_contain_text("Thank you")
    expect(desk.get_by_label("Your message")).to_have_value("Half a senten")
    expect(desk.get_by_label("Your message")).to_be_focused()
    expect(desk.locator(".explanation")).to_be_visible()

    desk.keyboard.press("Escape")
    press_russian(desk, "ч", "KeyX")
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("Nothing here")).to_be_visible()
    customer.get_by_label("5 of 5").check(force=True)
    customer.get_by_role("button", name="Send rating").click()
    expect(customer.get_by_text("Thank you for your rating!")).to_be_visible()
    desk.goto(served + url("conversation_change", conversation.pk))
    expect(desk.locator(".panel")).to_contain_text("5 / 5")


def test_a_draft_outlives_a_reload_and_a_lost_answer_and_danger_rings(served, desk, dialogue):
    SavedReply.objects.create(title="Signature", wording={"en": "Yours, {{OPERATOR_NAME}}"})
    conversation = dialogue("help", "support")
    desk.add_init_script(LISTENER)
    desk.goto(served + url("conversation_change", conversation.pk))
    box = desk.get_by_label("Your message")
    press_russian(desk, "ы", "KeyS")
    desk.keyboard.type("signat")
    desk.keyboard.press("Enter")
    expect(box).to_have_value("Yours, Anna")
    desk.get_by_label("Private note").click()
    desk.reload()
    expect(box).to_have_value("Yours, Anna")
    expect(desk.get_by_label("Private note")).to_be_checked()

    # The server takes the reply, but its answer never arrives.
    desk.route("**/do/reply/", lambda route: (route.fetch(), route.abort()), times=1)
    press_russian(desk, "к", "KeyR")
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("That did not go through")).to_be_visible()
    desk.keyboard.press("Enter")
    expect(box).to_be_empty()
    assert conversation.messages.filter(author="operator").count() == 1

    desk.get_by_role("button", name="Turn notices on").click()
    tones = desk.evaluate("tones")
    dialogue("Smoke!", "safety", Urgency.DANGER)
    expect(desk.locator(".rail .queue-row.is-danger")).to_contain_text("Smoke!")
    assert len(desk.evaluate("told")) == 1
    assert desk.evaluate("tones") > tones
    post_message(conversation, "Are you there?")
    desk.wait_for_function("() => told.includes('A customer awaits your reply')")
