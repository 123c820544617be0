"""From a mail to a message."""

import re
from collections.abc import Collection
from hashlib import sha256

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from imap_tools import MailAttachment, MailMessage

from conversations.channels.email.body import new_words
from conversations.channels.email.references import answered_conversation
from conversations.channels.email.robots import is_from_robot
from conversations.channels.inbox import Attachment, Incoming
from conversations.channels.intake import storable
from language.masking import mask_cards

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
KEPT_REFERENCES = 10
# An inline picture smaller than this is the logo in a signature.
LOGO_BYTES = 20_000


def as_incoming(mail: MailMessage, own_address: str, own_addresses: Collection[str]) -> Incoming | None:
    """None if it must not be answered. Reply-To is passed over: a reply goes only to the From address."""
    sender = mail.from_.lower()
    if not _is_address(sender) or is_from_robot(mail.obj, sender, own_addresses):
        return None
    earlier = _ids_in(mail, "References") + _ids_in(mail, "In-Reply-To")
    own_id = _ids_in(mail, "Message-ID")[:1]
    root, *later = [*dict.fromkeys(earlier + own_id)] or [f"{mail.date_str} {mail.subject}"]
    later = later[-KEPT_REFERENCES:]
    subject = " ".join(storable(mail.subject).split())[:200]
    text = new_words(mail.text, mail.html, own_address)
    attachments = [_attachment(part) for part in mail.attachments if not _is_decoration(part)]
    if not earlier and subject not in text:
        text = f"{subject}\n{text}"
    return Incoming(
        id=f"{sender} {own_id or [mail.date_str, subject, text]}",
        thread_key=sha256(storable(f"{sender} {root}").encode()).hexdigest(),
        sender=sender,
        sender_name=mail.from_values.name if mail.from_values else "",
        text=text,
        attachments=attachments,
        email=sender,
        details={"subject": mask_cards(subject), "references": [root, *later] if earlier or own_id else []},
        conversation=answered_conversation(reversed(later + earlier[:1]), sender),
    )


def _is_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= 254


def _ids_in(mail: MailMessage, header: str) -> list[str]:
    return _MESSAGE_ID.findall(str(mail.obj.get(header, "")))


def _is_decoration(part: MailAttachment) -> bool:
    return bool(part.content_id) and part.content_disposition != "attachment" and part.size < LOGO_BYTES


def _attachment(part: MailAttachment) -> Attachment:
    may_be_photo = part.content_type.startswith("image/") or part.content_type == "application/octet-stream"
    return Attachment(part.filename or part.content_type, (lambda: part.payload) if may_be_photo else None)
