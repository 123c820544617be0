from typing import Any

from django.db import migrations

# Where each field of the first release's dialogue state now lies.
PARTS = {
    "talk": {name: name for name in ("replies", "last_reply_at", "said", "last_words", "story")},
    "subject": {"fact": "fact"},
    "order": {
        "order_number": "number",
        "contact": "contact",
        "proven_order": "proven_number",
        "proven_contact": "proven_contact",
        "order_misses": "misses",
        "missed_order": "missed",
    },
    "goods": {
        "listed_skus": "listed",
        "skus": "skus",
        "goods_named": "named",
        "quantity": "quantity",
        "unit_price": "unit_price",
    },
    "tickets": {"tickets": "numbers", "ticket_due": "due"},
    "pressure": {name: name for name in ("misses", "distress", "attempts", "is_haggling", "refused")},
}
BATCH = 1000


def in_parts(flat: dict[str, Any]) -> dict[str, Any]:
    # A title that was offered gets its article without being remembered.
    state = {name: value for name, value in flat.items() if name != "offered_articles"}
    for part, names in PARTS.items():
        if moved := {new: state.pop(old) for old, new in names.items() if old in state}:
            state[part] = moved
    if "discount_percent" in state:
        state.setdefault("pressure", {})["percents"] = [state.pop("discount_percent")]
    return state


def regroup(apps: Any, schema_editor: Any) -> None:
    conversations = apps.get_model("conversations", "Conversation").objects.using(
        schema_editor.connection.alias
    )
    rows = conversations.only("state_data").order_by("pk")
    batch = list(rows[:BATCH])
    while batch:
        for conversation in batch:
            conversation.state_data = in_parts(conversation.state_data)
        conversations.bulk_update(batch, ["state_data"], batch_size=100)
        batch = list(rows.filter(pk__gt=batch[-1].pk)[:BATCH])


class Migration(migrations.Migration):
    dependencies = [("conversations", "0003_channels")]
    operations = [migrations.RunPython(regroup)]
