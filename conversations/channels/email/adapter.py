import logging
from datetime import date, timedelta
from email.utils import formataddr, parseaddr
from smtplib import SMTPAuthenticationError
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import InterfaceError, OperationalError
from django.utils import timezone
from imap_tools import AND, BaseMailBox, MailMessage, MailMessageFlags, UidRange
from imap_tools.errors import MailboxFetchError
from imap_tools.utils import check_command_status

from conversations.alerts.labels import Problem
from conversations.alerts.models import Delivery
from conversations.alerts.smtp import submit
from conversations.channels import inbox
from conversations.channels.adapter import Adapter
from conversations.channels.email import servers
from conversations.channels.email.letters import as_incoming
from conversations.channels.email.models import Mailbox
from conversations.channels.email.references import message_id
from conversations.channels.limits import HOUR, Limit
from conversations.channels.models import Thread
from conversations.channels.words import with_choices
from conversations.models import Message
from infra.outbox import Failed
from routing.store import current_book

logger = logging.getLogger(__name__)

POLL_SECONDS = 15
MAX_MAIL_BYTES = 40 * 10**6
# Ends a loop with a robot that does not say that it is one.
BOT_MAILS = Limit("bot_mails", HOUR, address=20)
# Past that limit the safety contacts still go out. Not without end: a robot's words may raise an alarm too.
SAFETY_MAILS = Limit("safety_mails", HOUR, address=5)


class Email(Adapter[Mailbox]):
    model = Mailbox
    is_mail = True

    def connect(self) -> None:
        with servers.imap(self.connection) as session:
            self._bookmark(session)
        try:
            with servers.smtp(self.connection):
                pass
        except SMTPAuthenticationError as error:
            raise Failed(Problem.NOT_SIGNED_IN) from error
        except (OSError, UnicodeError) as error:
            raise Failed(Problem.CANNOT_SEND) from error

    def poll(self) -> float:
        """By UID, and not by what is unread, so that staff may read the same mailbox."""
        with servers.imap(self.connection) as session:
            last = self._bookmark(session)
            # A range that starts past the last mail still holds that mail.
            for uid in sorted(map(int, session.uids(AND(uid=UidRange(str(last + 1), "*"))))):
                if uid > last:
                    if not self._is_dealt_with(session, str(uid)):
                        self._read(session, str(uid))
                    self._move_bookmark(uid=uid)
        if self.connection.bookmark.get("was_off"):
            self._move_bookmark(was_off=False)
        return POLL_SECONDS

    def send(self, thread: Thread, delivery: Delivery) -> bool:
        if not (reply := delivery.message):
            return False
        is_from_bot = reply.operator_id is None
        # Counted at the first try alone, so that an outage does not use the limit up.
        is_counted = is_from_bot and delivery.attempts == 1
        if is_counted and _is_past_limit(thread.sender, reply, delivery.facts.get("is_safety", False)):
            raise Failed(Problem.TOO_MANY, is_final=True)
        mailbox, business = self.connection, " ".join(current_book().business.name.split())
        subject, references = thread.details["subject"] or business, thread.details["references"]
        headers = {"Message-ID": message_id(reply, mailbox), "X-Auto-Response-Suppress": "All"}
        if references:
            headers |= {"In-Reply-To": references[-1], "References": " ".join(references)}
        if is_from_bot:
            headers["Auto-Submitted"] = "auto-replied"
        mail = EmailMessage(
            subject if subject.lower().startswith("re:") else f"Re: {subject}",
            with_choices(reply.text, reply.choices, thread.conversation.language),
            formataddr((business, mailbox.address)),
            [thread.sender],
            connection=servers.smtp(mailbox),
            headers=headers,
        )
        submit(mail)
        return True

    def _bookmark(self, session: BaseMailBox) -> int:
        """The UID after which mail is new."""
        mailbox, status = self.connection, session.folder.status("INBOX", ["UIDVALIDITY", "UIDNEXT"])
        place = f"{mailbox.login} {mailbox.imap_host}"
        validity, last = status["UIDVALIDITY"], status["UIDNEXT"] - 1
        if mailbox.bookmark.get("place") != place:
            self._move_bookmark(place=place, validity=validity, uid=last)
        elif mailbox.bookmark["validity"] != validity:
            # The server has numbered its mail anew. Of the recent mail, what was answered is known by its id.
            since = date.fromisoformat(mailbox.bookmark["day"]) - timedelta(days=1)
            recent = map(int, session.uids(AND(date_gte=since, seen=False)))
            self._move_bookmark(validity=validity, uid=min(recent, default=last + 1) - 1)
        return int(mailbox.bookmark["uid"])

    def _move_bookmark(self, **changes: Any) -> None:
        self.connection.bookmark |= {**changes, "day": timezone.now().date().isoformat()}
        Mailbox.objects.filter(pk=self.connection.pk).update(bookmark=self.connection.bookmark)

    def _is_dealt_with(self, session: BaseMailBox, uid: str) -> bool:
        """Mail that staff have only read counts too, if the mailbox was left to them at the time."""
        seen = False if self.connection.bookmark.get("was_off") else None
        return not session.uids(AND(uid=uid, answered=False, deleted=False, seen=seen))

    def _read(self, session: BaseMailBox, uid: str) -> None:
        """Mail that is not answered, or not read to its end, stays unread for staff to see."""
        is_too_large = bool(session.uids(AND(uid=uid, size_gt=MAX_MAIL_BYTES)))
        # The words come before the attachments. imap_tools cannot fetch a part of a mail.
        byte_range = f"<0.{MAX_MAIL_BYTES}>" if is_too_large else ""
        fetched = session.client.uid("FETCH", uid, f"(BODY.PEEK[]{byte_range})")
        check_command_status(fetched, MailboxFetchError)
        # None if it has just been deleted.
        if fetched[1][0] and self._take(MailMessage(fetched[1])) and not is_too_large:
            session.client.uid("STORE", uid, "+FLAGS", f"({MailMessageFlags.SEEN})")

    def _take(self, mail: MailMessage) -> bool:
        own = [*Mailbox.objects.values_list("address", flat=True), parseaddr(settings.DEFAULT_FROM_EMAIL)[1]]
        try:
            incoming = as_incoming(mail, self.connection.address.lower(), [each.lower() for each in own])
            if incoming:
                inbox.receive(self.connection, incoming)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Passed over a mail", extra={"connection": self.connection.pk})
            return False
        return bool(incoming)


def _is_past_limit(address: str, reply: Message, is_safety: bool) -> bool:
    if not BOT_MAILS.is_exceeded(address):
        return False
    if not is_safety:
        return True
    # Counted by kind, so that cautions cannot crowd out an alarm, nor one danger another's contacts.
    kind = f"{trace.triage.harm}:{trace.triage.danger}" if (trace := reply.trace) else ""
    return SAFETY_MAILS.is_exceeded(f"{address}:{kind}")
