"""An operator's browser, and where it matters a customer's too, against the running product."""

import pytest
from playwright.sync_api import expect

from conversations.actions.customer import post_message
from conversations.alerts.models import Delivery
from conversations.desk.models import SavedReply
from conversations.models import Conversation
from routing.triage.result import Urgency
from tests.desk.pages import url
from tests.widget.steps import bubbles, open_chat, write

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
def desk(served, new_page, operator):
    return new_page(operator)


def press_russian(page, letter, code):
    page.locator("body").dispatch_event("keydown", {"key": letter, "code": code})


def test_from_a_refund_demand_to_alert_claim_reply_close_and_rating(receiver, served, new_page, desk):
    receiver.add_channel()
    desk.goto(served + url("handoff_changelist"))
    customer = new_page()
    open_chat(customer, served)
    write(customer, "I want my money back right now")
    expect(bubbles(customer, "bot").last).to_contain_text("colleague")

    conversation = Conversation.objects.get()
    assert url("conversation_change", conversation.pk) in receiver.arrivals.get(timeout=120).json["message"]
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
    customer.get_by_role("radio", name="5 of 5").check()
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


@pytest.fixture
def refund_chat(start_chat, worker):
    """Ask for it before the browser, whose event loop keeps the test client from the async views."""
    chat = start_chat()
    chat.say("I want my money back right now")
    return chat


def click_at_once(page, locator):
    """As a hand would: Playwright's own click waits until the element can take it."""
    box = locator.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_the_desk_takes_no_input_that_its_scripts_are_not_there_to_handle(refund_chat, served, desk):
    chat, held = refund_chat, []
    desk.route("**/desk/composer.js", lambda route: held.append(route))
    desk.goto(served + url("conversation_change", chat.id), wait_until="commit")
    while not held:
        desk.wait_for_timeout(20)
    why, box = desk.locator("summary.desk-link"), desk.locator("#composer textarea")
    expect(box).to_be_visible()
    for control in (why, desk.locator("[data-then-write]"), box):
        click_at_once(desk, control)
    desk.keyboard.type("Too soon")
    assert (box.input_value(), desk.locator("#transcript details[open]").count()) == ("", 0)

    held.pop().continue_()
    why.click()
    expect(desk.locator(".explanation")).to_contain_text("Stop topic")
    assert chat.conversation.status == "waiting"


def test_what_is_typed_while_a_claim_is_on_its_way_is_not_taken_for_shortcuts(served, desk, dialogue):
    desk.goto(served + url("conversation_change", dialogue("help", "support").pk))
    desk.route("**/do/claim/", lambda route: None)
    desk.get_by_role("button", name="Claim").click()
    desk.keyboard.type("quite right")
    assert desk.get_by_label("Your message").input_value() == "quite right"


def test_a_note_begun_with_the_keys_right_after_a_claim_stays_a_note(served, desk, dialogue):
    conversation = dialogue("help", "support")
    desk.goto(served + url("conversation_change", conversation.pk))
    desk.keyboard.type("cnLooks like a reseller")
    desk.keyboard.press("Enter")
    expect(desk.locator("#transcript")).to_contain_text("Looks like a reseller")
    written = conversation.messages.get(author="operator")
    assert (written.text, written.kind) == ("Looks like a reseller", "note")


def test_the_enter_that_ends_a_composition_sends_nothing(served, desk, dialogue):
    desk.goto(served + url("conversation_change", dialogue("help", "support").pk))
    box = desk.get_by_label("Your message")
    box.fill("にほん")
    press = """(box, keyCode) =>
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, cancelable: true }))"""
    is_left_alone = [box.evaluate(press, code) for code in (229, 13)]
    assert is_left_alone == [True, False]
