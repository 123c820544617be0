"""One ticket, as its customer and its operator see it."""

import re
from datetime import timedelta

from django.core import mail
from django.db.models import F
from playwright.sync_api import expect

from conversations.alerts.models import Delivery
from conversations.alerts.tasks import wake_due_lanes
from conversations.models import Conversation, Ticket
from tests.desk.pages import url
from tests.widget.steps import bubbles, write


def test_from_request_to_resolution_mail_follow_up_and_reopening(
    receiver, served, new_page, operator, settings
):
    settings.CAN_SEND_MAIL, settings.PUBLIC_URL = True, served
    receiver.add_channel()
    customer, desk = new_page(), new_page(operator)
    customer.goto(f"{served}/chat/")
    write(customer, "Please change the delivery address of order 10001, my e-mail is anna@example.com")
    expect(bubbles(customer, "bot")).to_have_count(1)
    write(customer, "12 Park Lane, flat 7")
    expect(bubbles(customer, "bot").last).to_contain_text(re.compile(r"opened request \d+.*UTC"))
    assert receiver.arrivals.get(timeout=60).json["title"] == "Ticket made"
    number = Ticket.objects.get().number

    # The promised answer outlives the tab, and is not dropped unasked.
    browser, warnings = customer.context, []
    customer.close()
    customer = browser.new_page()
    customer.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    customer.goto(f"{served}/chat/")
    customer.get_by_role("button", name="End the chat").click()
    customer.get_by_role("button", name="Start a new chat").click()
    expect(bubbles(customer, "bot")).to_have_count(2)
    assert "you will not see our team's answer" in warnings[0]
    customer.close()

    desk.goto(served + url("handoff_changelist") + "?tab=tickets")
    desk.get_by_role("link", name=f"#{number}").click()
    desk.get_by_label("What was done").fill("It will go to 12 Park Lane, flat 7.")
    desk.get_by_role("button", name="Send to the customer and resolve").click()
    expect(desk.locator(".panel")).to_contain_text("Resolved")

    a_day = timedelta(days=1)
    Conversation.objects.update(status="closed", last_seen_at=F("last_seen_at") - a_day)
    Delivery.objects.filter(medium="mail").update(due_at=F("due_at") - a_day)
    wake_due_lanes.delay()
    expect(desk.locator("#transcript")).to_contain_text("Mailed")
    [sent] = mail.outbox
    assert (sent.to, "flat 7" in sent.body) == (["anna@example.com"], True)

    phone = new_page()
    phone.goto(re.search(r"http\S+/chat/#\S+", sent.body)[0])
    expect(bubbles(phone, "operator")).to_have_text(["It will go to 12 Park Lane, flat 7."])
    write(phone, "make it flat 9, not flat 7")
    expect(bubbles(phone, "bot").last).to_contain_text(f"reopened request {number}")
    expect(desk.locator(".panel")).to_contain_text(re.compile("Reopened.*make it flat 9", re.DOTALL))
    assert Delivery.objects.filter(kind="ticket_reopened", channel__name="duty").exists()

    desk.get_by_label("What was done").fill("Flat 9 it is.")
    desk.get_by_role("button", name="Send to the customer and resolve").click()
    expect(bubbles(phone, "operator").last).to_have_text("Flat 9 it is.")
    assert Ticket.objects.get().resolved_at
