"""Signing in to a mailbox's two servers. An administrator typed their addresses, so they may be private."""

import imaplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.mail.backends.smtp import EmailBackend
from imap_tools import BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, MailboxLoginError

from conversations.alerts.labels import Problem
from conversations.channels.email.models import Mailbox
from infra.outbox import Failed

TIMEOUT_SECONDS = 15
# These speak TLS from the first byte. Any other port starts it with STARTTLS.
IMAPS_PORT, SMTPS_PORT = 993, 465
IMAP_ERRORS = (OSError, UnicodeError, imaplib.IMAP4.error, ImapToolsError)


@contextmanager
def imap(mailbox: Mailbox) -> Iterator[BaseMailBox]:
    if not mailbox.password:
        raise Failed(Problem.UNREADABLE)
    try:
        session = _open_imap(mailbox)
        try:
            yield session.login(mailbox.login, mailbox.password)
        finally:
            with suppress(*IMAP_ERRORS):
                session.logout()
    except MailboxLoginError as error:
        raise Failed(Problem.NOT_SIGNED_IN) from error
    except IMAP_ERRORS as error:
        raise Failed(Problem.UNREACHABLE) from error


def smtp(mailbox: Mailbox) -> EmailBackend:
    is_smtps = mailbox.smtp_port == SMTPS_PORT
    return EmailBackend(
        mailbox.smtp_host,
        mailbox.smtp_port,
        mailbox.login,
        mailbox.password,
        use_ssl=mailbox.is_encrypted and is_smtps,
        use_tls=mailbox.is_encrypted and not is_smtps,
        timeout=TIMEOUT_SECONDS,
    )


def _open_imap(mailbox: Mailbox) -> BaseMailBox:
    place = (mailbox.imap_host, mailbox.imap_port, TIMEOUT_SECONDS)
    if not mailbox.is_encrypted:
        return MailBoxUnencrypted(*place)
    # Left to itself, imaplib checks no certificate.
    secure = MailBox if mailbox.imap_port == IMAPS_PORT else MailBoxStartTls
    return secure(*place, ssl_context=ssl.create_default_context())
