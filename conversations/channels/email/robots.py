"""Mail that no person is waiting to have answered. A reply to it could start a loop. See RFC 3834."""

from collections.abc import Collection
from email.message import Message

MARKS = ("List-Id", "List-Unsubscribe", "X-Autoreply", "X-Autorespond", "X-Failed-Recipients")
VALUES = {
    "Precedence": ("bulk", "list", "junk", "auto_reply"),
    "Return-Path": ("<>", "<mailer-daemon>"),
    "X-Auto-Response-Suppress": ("all",),
    "X-Spam-Flag": ("yes",),
}
NOBODY = ("mailerdaemon", "postmaster", "noreply", "donotreply", "bounce")


def is_from_robot(mail: Message, sender: str, own_addresses: Collection[str]) -> bool:
    def header(name: str) -> str:
        return str(mail.get(name, "")).partition(";")[0].strip().lower()

    local_part = "".join(filter(str.isalpha, sender.partition("@")[0]))
    return (
        sender in own_addresses
        or local_part.startswith(NOBODY)
        or header("Auto-Submitted") not in ("", "no")
        or mail.get_content_type() == "multipart/report"
        or any(name in mail for name in MARKS)
        or any(header(name) in values for name, values in VALUES.items())
    )
