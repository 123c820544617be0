"""A dialogue no longer keeps its record's items, and an open proposal keeps its own ticket's number."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def with_own_ticket(state: dict[str, Any]) -> dict[str, Any]:
    state.get("order", {}).pop("items", None)
    pending, last = state.get("pending") or {}, state.get("proposal", {})
    is_open = pending.get("awaits") == "operation" and not last.get("is_confirmed")
    if is_open and pending.get("topic") == last.get("topic") and "ticket" in last:
        pending["ticket"] = last["ticket"]
    return state


def update(apps: Any, schema_editor: Any) -> None:
    conversations = apps.get_model("conversations", "Conversation").objects.using(
        schema_editor.connection.alias
    )
    held = conversations.filter(Q(state_data__order__has_key="items") | Q(state_data__has_key="proposal"))
    for key, state in list(held.values_list("pk", "state_data")):
        conversations.filter(pk=key).update(state_data=with_own_ticket(state))


class Migration(migrations.Migration):
    dependencies = [("conversations", "0006_newest_by_status")]
    operations = [migrations.RunPython(update)]
