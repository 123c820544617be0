"""Handing a mail to the mail server, and what its refusals mean."""

from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPSenderRefused

from django.core.mail import EmailMessage

from conversations.alerts.labels import Problem
from infra.outbox import Failed
from infra.waiting import release_connection

# In SMTP a 4xx code means "later", and a 5xx one "never".
PERMANENT = 500


def submit(mail: EmailMessage) -> None:
    release_connection()
    try:
        mail.send()
    except SMTPRecipientsRefused as error:
        raise _refusal(min(code for code, _words in error.recipients.values())) from error
    except (SMTPSenderRefused, SMTPDataError) as error:
        raise _refusal(error.smtp_code) from error
    except OSError as error:
        raise Failed(Problem.UNREACHABLE) from error


def _refusal(code: int) -> Failed:
    return Failed(Problem.REFUSED, is_final=code >= PERMANENT, holds_lane=False)
