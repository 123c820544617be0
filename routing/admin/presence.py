"""Tells an editor, before they start typing, that a colleague has the same rule open."""

from django.utils import timezone

from infra import counters
from routing.rulebook.refs import RuleRef

PERIOD_SECONDS = 300


def note_visit(user_id: object, rule: RuleRef) -> bool:
    """Returns whether someone else opened the rule in this period or the one before."""
    period, kept = int(timezone.now().timestamp()) // PERIOD_SECONDS, 2 * PERIOD_SECONDS

    def key(number: int, who: object) -> str:
        return f"opened:{rule.section}:{rule.key}:{number}:{who}"

    by_others = counters.hit(key(period, "anyone"), kept) - counters.hit(key(period, user_id), kept)
    before = counters.peek(key(period - 1, "anyone"), kept) - counters.peek(key(period - 1, user_id), kept)
    return by_others + before > 0
