from io import BytesIO

from django.utils import timezone
from PIL import Image

from conversations.alerts.outbox import outbox
from conversations.alerts.tasks import serve_lane
from conversations.models import Message
from conversations.tasks import answer_message

ORDER, OWNER, PHONE = "70415", "anna@example.com", "+15555550142"
TRACKING = "RA70415US"


def settle():
    """What the workers would do, for a test whose transaction they cannot see into."""
    for conversation_id, pk in Message.objects.filter(answered=False).values_list("conversation", "pk"):
        answer_message(str(conversation_id), pk)
    for lane in outbox.due_lanes():
        serve_lane(lane)


def let_retries_come_due():
    outbox.pending().update(due_at=timezone.now(), holds_lane_until=None)


def jpeg():
    encoded = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(encoded, "JPEG")
    return encoded.getvalue()
