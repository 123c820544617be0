import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_new_fields(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    conversations = apps.get_model("conversations", "Conversation").objects
    conversations.exclude(customer_sub="").update(identified_at=models.F("created_at"))
    for handoff in apps.get_model("conversations", "Handoff").objects.filter(closed_at=None):
        since = {"created_at__gte": handoff.opened_at}
        events = handoff.conversation.events.filter(**since).order_by("pk")
        if handoff.reason == "stop_topic":
            subject = events.filter(kind="stop_topic").values_list("detail", flat=True).first()
        else:
            subject = events.filter(kind="handoff").values_list("message__topic", flat=True).last()
        replies = handoff.conversation.messages.filter(author="operator", kind="public", **since)
        was_with_staff = handoff.reason == "taken_over" or (handoff.reason != "approval" and replies.exists())
        handoff.subject, handoff.is_requeued = subject or "", was_with_staff and not handoff.claimed_at
        handoff.save()


class Migration(migrations.Migration):
    dependencies = [("conversations", "0001_initial")]

    operations = [
        migrations.AddField(
            "conversation",
            "identified_at",
            models.DateTimeField(default=django.utils.timezone.now, editable=False, null=True),
        ),
        migrations.AddField(
            "conversation", "link_version", models.PositiveIntegerField(default=0, editable=False)
        ),
        migrations.AddField(
            "conversation", "rating_is_stale", models.BooleanField(default=False, editable=False)
        ),
        migrations.AddField("handoff", "is_requeued", models.BooleanField(default=False, editable=False)),
        migrations.AddField(
            "handoff", "subject", models.CharField(blank=True, editable=False, max_length=100)
        ),
        migrations.AddField(
            "ticket", "reopened_at", models.DateTimeField(blank=True, null=True, verbose_name="reopened")
        ),
        migrations.RunPython(fill_new_fields, migrations.RunPython.noop),
    ]
