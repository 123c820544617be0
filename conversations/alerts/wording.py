"""The text of an alert, in the language that is active."""

import re
from collections.abc import Sequence
from textwrap import shorten

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from conversations.alerts.labels import Kind, kinds
from conversations.alerts.models import Delivery
from conversations.desk.titles import event_detail, handoff_title
from conversations.models.event import TICKET_KINDS
from language.contacts import LINK
from language.masking import mask_personal
from policies.models import Team
from routing.gate.events import Event, EventKind
from routing.store import published_book

# Together these keep a group within the 2,000 characters that Discord takes.
MAX_LISTED = 5
MAX_QUOTE = 140

# Chat services each have their own markup and mentions, and Apprise escapes only some. So a quote keeps
# letters, digits and the few signs that mean nothing to any of them.
_UNSAFE_SIGN = re.compile(r"[^\w.,!?%$€£₽'()\-—]|_")
_BRACKETS = str.maketrans("[]", "()")
# A dot inside a word would make it a link.
_JOINING_DOT = re.compile(r"\.(?=[^\W\d]|\d+\.)")
_LONG_WORD = re.compile(r"(\S{40})(?=\S)")


def word_alerts(alerts: Sequence[Delivery]) -> tuple[str, str]:
    """A title and a body. Alerts of one conversation share a paragraph, and the gravest come first."""
    gravity = list(kinds())
    by_conversation: dict[object, list[Delivery]] = {}
    for alert in sorted(alerts, key=lambda alert: gravity.index(alert.kind)):
        by_conversation.setdefault(alert.conversation_id or alert.pk, []).append(alert)
    groups = list(by_conversation.values())
    if len(groups) == 1:
        return _heading(groups[0]), _details(groups[0])
    paragraphs = [f"{_heading(group)}\n{_details(group)}" for group in groups[:MAX_LISTED]]
    if more := len(groups[MAX_LISTED:]):
        rest = settings.PUBLIC_URL + reverse("admin:alerts_delivery_changelist")
        paragraphs.append(_("And %(count)d more:") % {"count": more} + f" {rest}")
    title = _("New alerts: %(count)d")
    if alerts[0].is_of_flood:
        title = _("Alerts from an address that has just raised many: %(count)d")
    return title % {"count": len(groups)}, "\n\n".join(paragraphs)


def quote(text: str) -> str:
    """A customer's words: masked, short, and unable to mention anyone, link anywhere or add markup."""
    masked = LINK.sub("[link]", mask_personal(text)).translate(_BRACKETS)
    plain = _JOINING_DOT.sub(". ", _UNSAFE_SIGN.sub(" ", masked))
    return shorten(_LONG_WORD.sub(r"\1 ", plain), MAX_QUOTE, placeholder="…")


def _heading(alerts: Sequence[Delivery]) -> str:
    titles = " · ".join(dict.fromkeys(str(alert) for alert in alerts))
    return f"🚨 {titles}" if alerts[0].kind == Kind.DANGER else titles


def _details(alerts: Sequence[Delivery]) -> str:
    first = alerts[0]
    lines = [_explanation(first)]
    if team := Team.objects.filter(key=first.team).first():
        lines.append(_("Team: %(team)s") % {"team": team})
    if first.message and (words := quote(first.message.text)):
        lines.append(f"«{words}»")
    if first.conversation_id:
        page = reverse("admin:conversations_conversation_change", args=[first.conversation_id])
        lines.append(settings.PUBLIC_URL + page)
    return "\n".join(filter(None, lines))


def _explanation(alert: Delivery) -> str:
    match alert.kind:
        case Kind.HANDOFF | Kind.OVERDUE | Kind.SUPERVISOR:
            return handoff_title(published_book(), alert.facts["reason"], alert.facts.get("subject", ""))
        case Kind.TEST:
            return _("Alerts from Supportbot will arrive here.")
        case Kind.PROVIDER:
            return str(alert.facts["detail"])
        case kind if kind in (*TICKET_KINDS, Kind.OVERDUE_TICKET):
            return _("Ticket %(number)s") % {"number": alert.facts["detail"]}
        case EventKind.STOP_TOPIC_RETRY:
            return event_detail(published_book(), Event(kind=alert.kind, detail=alert.facts["detail"]))
        case EventKind.BURST:
            return _("Several customers have written much the same within an hour.")
    return ""
