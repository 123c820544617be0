"""Changes to connections."""

from django.utils import timezone

from conversations.channels.adapter import adapter_for
from conversations.channels.models import Connection
from infra.outbox import Failed


def check_connection(connection: Connection) -> None:
    """Raises `Failed`."""
    try:
        adapter_for(connection).connect()
    except Failed as failure:
        record_check(connection, failure)
        raise
    record_check(connection, None)


def record_check(connection: Connection, failure: Failed | None) -> None:
    Connection.objects.filter(pk=connection.pk).update(
        checked_at=timezone.now(),
        problem=failure.problem if failure else "",
        http_status=failure.http_status if failure else None,
    )
