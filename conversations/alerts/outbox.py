"""The one way out for alerts, mail, webhooks and replies in channels."""

from celery import signature

from conversations.alerts.models import Delivery
from infra.outbox import Outbox

# Each conversation's replies have a lane. There are many, so the replies' workers serve them.
REPLY_LANE = "reply:"


def _is_reply_lane(lane: str) -> bool:
    return lane.startswith(REPLY_LANE)


def _wake(lane: str) -> None:
    queue = "replies" if _is_reply_lane(lane) else "alerts"
    # By name, because the task's module imports every sender, and they import this one.
    signature("conversations.alerts.tasks.serve_lane").apply_async([lane], queue=queue)


outbox = Outbox(
    Delivery,
    wake=_wake,
    keeps_order=_is_reply_lane,
    related=("channel", "webhook", "conversation", "message"),
)
