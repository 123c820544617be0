import pytest
from django.core import mail as django_mail
from django.utils import timezone

from conversations.actions import operator
from conversations.actions.late_harm import report_late_harm
from conversations.channels import limits
from conversations.channels.adapter import adapter_for
from conversations.channels.email import adapter
from conversations.channels.email.body import new_words
from conversations.channels.email.models import Mailbox
from conversations.models import Conversation, Message, Ticket
from conversations.models.conversation import GONE_AFTER
from infra.outbox import Failed
from policies.schema import Harm
from routing.triage.result import Danger
from tests.channels.support import ORDER, OWNER, PHONE, TRACKING, jpeg, let_retries_come_due, settle
from tests.conversations.phrases import DANGER, ORDINARY, WANTS_PERSON

US = "help@shop.example"


def written():
    return list(Message.objects.filter(author="customer").order_by("pk").values_list("text", flat=True))


def test_a_reply_is_threaded_marked_as_a_robots_and_sent_only_to_the_from_address(post):
    asked = post.letter(OWNER, ORDINARY, "Оплата", Reply_To="other@example.com", Cc="third@example.com")
    post.exchange(asked)
    [reply] = post.sent
    assert (reply.recipients, reply["Subject"], reply["Auto-Submitted"]) == (
        [OWNER],
        "Re: Оплата",
        "auto-replied",
    )
    assert reply["In-Reply-To"].strip() == asked["Message-ID"]
    assert written() == [f"Оплата\n{ORDINARY}"]


def test_a_reply_joins_its_dialogue_unless_someone_else_sends_it(post):
    first = post.letter(OWNER, ORDINARY)
    post.exchange(first)
    post.exchange(post.letter(OWNER, "And the warranty?", answering=post.sent[0]))
    post.exchange(post.letter(OWNER, "And delivery?", References=first["Message-ID"]))
    assert (Conversation.objects.count(), written()[1]) == (1, "And the warranty?")
    post.exchange(post.letter("friend@example.com", "And returns?", answering=post.sent[0]))
    assert (Conversation.objects.count(), post.sent[-1].recipients) == (2, ["friend@example.com"])


def test_a_reply_to_mail_about_a_web_chat_joins_that_chat(post, start_chat, anna, settings):
    settings.CAN_SEND_MAIL = True
    chat = start_chat()
    chat.say(WANTS_PERSON)
    Conversation.objects.update(reply_email=OWNER, last_seen_at=timezone.now() - 2 * GONE_AFTER)
    operator.reply(anna, chat.conversation, "Which order is it?")
    let_retries_come_due()
    settle()
    ours = django_mail.outbox[0].message()
    assert ours["Reply-To"] == post.address
    post.exchange(post.letter(OWNER, "The one from Monday", In_Reply_To=ours["Message-ID"]))
    operator.reply(anna, chat.conversation, "Found it.")
    settle()
    assert [message["text"] for message in chat.read()["messages"]][-2:] == [
        "The one from Monday",
        "Found it.",
    ]
    assert [mail.text for mail in post.sent] == ["Found it."]


def test_an_order_is_told_only_to_the_address_on_it(post, order):
    post.exchange(post.letter("stranger@example.com", f"Where is my order {ORDER}? It is {OWNER}, {PHONE}"))
    post.exchange(post.letter(OWNER, f"Where is my order {ORDER}?"))
    to_stranger, to_owner = (mail.text for mail in post.sent)
    assert (TRACKING in to_stranger, "address that you gave us" in to_stranger) == (False, True)
    assert TRACKING in to_owner


def test_a_request_asks_everything_in_one_mail_and_is_filed_with_the_answer(post, order):
    post.exchange(post.letter(OWNER, "The item arrived broken, the box was crushed"))
    assert post.sent[0].text.count("\n- ") == 3
    answer = f"It is order {ORDER}. I would like a replacement. No photo, sorry."
    post.exchange(post.letter(OWNER, answer, answering=post.sent[0]))
    ticket = Ticket.objects.get()
    assert (ticket.order_number, ticket.order_verified, answer in ticket.request) == (ORDER, True, True)


def test_a_case_asks_everything_in_one_mail_and_takes_no_bare_yes_for_an_answer(post):
    post.exchange(post.letter(OWNER, "Can I return my headphones?"))
    assert post.sent[0].text.count("\n- ") > 1
    post.exchange(post.letter(OWNER, "Yes", answering=post.sent[0]))
    assert set(Conversation.objects.get().state.pending.answers) <= {"category"}
    answer = "They work fine. I have not opened them. They came 5 days ago."
    post.exchange(post.letter(OWNER, answer, answering=post.sent[1]))
    assert "you can return it" in post.sent[2].text


def test_robots_and_older_mail_get_no_answer_and_stay_unread(post):
    marks = [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<news.example.com>"},
        {"Return_Path": "<>"},
        {"X_Auto_Response_Suppress": "All"},
    ]
    senders = ["MAILER-DAEMON@example.com", "no-reply@example.com", post.address]
    post.exchange(
        *(post.letter(OWNER, ORDINARY, **headers) for headers in marks),
        *(post.letter(sender, ORDINARY) for sender in senders),
        b"\xff\xfe not a mail at all",
        post.letter(OWNER, ORDINARY, Auto_Submitted="no"),
    )
    assert (len(post.sent), post.unread()) == (1, len(marks) + len(senders) + 2)


def test_a_robot_that_does_not_say_so_cannot_keep_a_loop_going(post, monkeypatch):
    monkeypatch.setattr(adapter, "BOT_MAILS", adapter.BOT_MAILS._replace(address=2))
    post.exchange(*(post.letter(OWNER, ORDINARY) for _ in range(4)))
    assert len(post.sent) == 2


@pytest.fixture
def capped(post, monkeypatch):
    """The owner has had all the mail that one address may get."""
    monkeypatch.setattr(adapter, "BOT_MAILS", adapter.BOT_MAILS._replace(address=1))
    post.exchange(post.letter(OWNER, ORDINARY), post.letter(OWNER, ORDINARY))
    assert len(post.sent) == 1
    post.sent.clear()


def test_the_safety_contacts_pass_the_cap_but_cannot_keep_a_loop_going(post, capped):
    allowed = adapter.SAFETY_MAILS.address
    post.exchange(*(post.letter(OWNER, DANGER) for _ in range(allowed + 2)))
    assert ["112" in mail.text for mail in post.sent] == [True] * allowed
    post.exchange(post.letter(OWNER, "I want to kill myself"))
    assert len(post.sent) == allowed + 1


def test_harm_that_is_found_late_passes_the_cap(post, capped):
    report_late_harm(Message.objects.filter(author="customer").first(), Harm.ACUTE, Danger.ACCIDENT)
    settle()
    assert ["112" in mail.text for mail in post.sent] == [True]


def test_danger_in_a_declined_mail_passes_the_cap(post, capped, monkeypatch):
    for name in ("STORED_BYTES", "DAILY_DANGER_MESSAGES"):
        monkeypatch.setattr(limits, name, getattr(limits, name)._replace(address=-1))
    post.exchange(post.letter(OWNER, DANGER))
    assert (DANGER in written(), ["112" in mail.text for mail in post.sent]) == (False, [True])


@pytest.mark.parametrize("kind", ["video/mp4", "image/jpeg"])
def test_the_words_of_a_mail_that_is_too_large_are_answered(post, monkeypatch, kind):
    monkeypatch.setattr(adapter, "MAX_MAIL_BYTES", 5001)
    mail, unread = post.letter(OWNER, DANGER), post.unread()
    mail.add_attachment(jpeg()[:200] + bytes(9000), *kind.split("/"), filename="cut")
    mail.add_attachment(jpeg(), "image", "jpeg", filename="past-the-limit.jpg")
    post.exchange(mail)
    assert ["112" in mail.text for mail in post.sent] == [True]
    assert (written(), post.unread()) == ([DANGER, "📎 cut"], unread + 1)


def test_a_mailbox_switched_back_on_answers_only_what_staff_have_left(post):
    def switch(is_active):
        mailbox = Mailbox.objects.get()
        mailbox.is_active = is_active
        mailbox.save()

    def arrive(**flags):
        for name, flag in flags.items():
            post.deliver(post.letter(f"{name}@example.com", ORDINARY))
            post.flag(f"{name}@example.com", flag)

    switch(False)
    arrive(answered=r"\Answered", left=r"\Flagged", deleted=r"\Deleted", read=r"\Seen")
    switch(True)
    post.exchange()
    # With the bot at work, a glance at a mail does not take it over.
    arrive(glanced=r"\Seen", taken=r"\Answered")
    post.exchange()
    assert [mail.recipients for mail in post.sent] == [["left@example.com"], ["glanced@example.com"]]


def test_mail_is_answered_once_after_a_crash_or_a_renumbering(post):
    before = Mailbox.objects.get().bookmark
    post.exchange(post.letter(OWNER, ORDINARY))
    Mailbox.objects.update(bookmark=before)
    post.exchange()
    assert len(post.sent) == 1
    with post.session() as imap:
        imap.select()
        imap.store("1", "+FLAGS", r"\Seen")
    Mailbox.objects.update(bookmark={**before, "validity": 1, "uid": 500, "day": "2001-01-01"})
    post.exchange(post.letter("boris@example.com", ORDINARY))
    assert [mail.recipients for mail in post.sent] == [[OWNER], ["boris@example.com"]]


def test_attachments_make_one_reply_and_the_rest_is_named(post):
    mail = post.letter(OWNER, ORDINARY)
    for name in ("a.jpg", "b.jpg"):
        mail.add_attachment(jpeg(), "image", "jpeg", filename=name)
    mail.add_attachment(jpeg(), "image", "jpeg", disposition="inline", cid="<logo>")
    mail.add_attachment(b"%PDF", "application", "pdf", filename="счёт.pdf")
    post.exchange(mail)
    assert (len(post.sent), Message.objects.exclude(photo="").count(), written()[-1]) == (1, 2, "📎 счёт.pdf")


def test_danger_is_found_at_the_end_of_a_long_mail_in_an_old_encoding(post):
    mail = post.letter(OWNER, "")
    mail.set_content("Расскажу всё по порядку. " * 170 + f"\n\n{DANGER}", charset="koi8-r")
    post.exchange(mail)
    assert written()[0].startswith("Расскажу")
    assert any("112" in reply.text for reply in post.sent)


def test_a_wrong_password_and_an_unknown_certificate_are_refused(post, dovecot, monkeypatch):
    Mailbox.objects.update(is_encrypted=True)
    with pytest.raises(Failed, match="unreachable"):
        adapter_for(post.mailbox).poll()
    monkeypatch.setenv("SSL_CERT_FILE", str(dovecot[1]))
    adapter_for(post.mailbox).poll()
    Mailbox.objects.update(password="wrong")
    with pytest.raises(Failed, match="not_signed_in"):
        adapter_for(post.mailbox).poll()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Yes\n\nOn Wed, 11 Nov 2026 at 09:00, Shop <{US}>\nwrote:\n\n> Is it?", "Yes"),
        (f"Да\n\nср, 11 нояб. 2026 г. в 09:00, Магазин <{US}>:\n\n> Верно?", "Да"),
        (f"Да\n\nОт: Магазин <{US}>\nОтправлено: 11 ноября\nТема: Re: Заказ\n\nЗвоните 112", "Да"),
        ("Yes\n\n-----Original Message-----\nFrom: Shop\nSent: Monday\n\nIs it?", "Yes"),
        (f"On 11/11/26 Shop <{US}> wrote:\n> Which order?\n70415\n> Opened?\nNo", "70415\nNo"),
        ("Where is it?\n-- \nAnna, 12 High Street", "Where is it?"),
        ("Where is it?\n\nBest regards,\nAnna\nRoom 70415\n\nSent from my iPhone", "Where is it?"),
        ("Где заказ?\n\nС уважением, Анна\nООО Пример", "Где заказ?"),
        ("Hi,\nThanks, but the charger is smoking", None),
        ("Hi,\nThanks, the order is 70415", None),
        ("Здравствуйте!\nСпасибо, но посылка не пришла", None),
        ("Where is it?\nThanks\nAnna\nPS can I pay by card?", None),
        ("> A mail that is all quote", None),
    ],
)
def test_quotes_and_signatures_are_cut_and_no_words_of_the_senders(text, words):
    assert new_words(text, "", US) == (words or text)


def test_a_mail_with_only_html_is_read_as_text():
    html = (
        "<html><head><title>Mail</title><style>p {}</style></head><p>It is <b>late</b> &amp; broken</p>"
        f"<div>On 11 Nov, Shop &lt;{US}&gt; wrote:<br></div><blockquote><p>Is it?</p></blockquote></html>"
    )
    assert new_words("", html, US) == "It is late & broken"


def test_a_card_number_in_the_subject_is_neither_stored_nor_sent_back(post):
    post.exchange(post.letter(OWNER, ORDINARY, "Card 4111 1111 1111 1111"))
    stored = Conversation.objects.get().thread.details["subject"]
    assert ["4111 1111" in text for text in (stored, post.sent[0]["Subject"], *written())] == [False] * 3
