from typing import Any

import django.core.validators
from django.db import migrations

import policies.secrets.fields


def encrypt(apps: Any, schema_editor: Any) -> None:
    """What is in clear reads as if another key had encrypted it."""
    for channel in apps.get_model("alerts", "Channel").objects.all():
        channel.url = channel.url.stored
        channel.save()
    for webhook in apps.get_model("alerts", "Webhook").objects.all():
        webhook.url, webhook.secret = webhook.url.stored, webhook.secret.stored
        webhook.save()


class Migration(migrations.Migration):
    dependencies = [
        ("alerts", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="channel",
            name="url",
            field=policies.secrets.fields.SecretField(max_length=2000, verbose_name="address"),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="secret",
            field=policies.secrets.fields.SecretField(
                help_text="At least 16 random characters. The receiver checks each request's signature with it.",
                max_length=200,
                validators=[django.core.validators.MinLengthValidator(16)],
                verbose_name="signing secret",
            ),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="url",
            field=policies.secrets.fields.SecretField(
                help_text="Every handoff, message and closing is posted here. Private notes never are.",
                max_length=2000,
                validators=[django.core.validators.URLValidator(["http", "https"])],
                verbose_name="address",
            ),
        ),
        migrations.RunPython(encrypt),
    ]
