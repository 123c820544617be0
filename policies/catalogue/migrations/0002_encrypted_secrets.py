from typing import Any

import django.core.validators
from django.db import migrations

import policies.secrets.fields


def encrypt(apps: Any, schema_editor: Any) -> None:
    """What is in clear reads as if another key had encrypted it."""
    for connector in apps.get_model("catalogue", "Connector").objects.exclude(secret=""):
        connector.secret = connector.secret.stored
        connector.save()


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="connector",
            name="secret",
            field=policies.secrets.fields.SecretField(
                blank=True,
                help_text="The header's whole value, such as “Bearer abc123”. It is never shown again.",
                max_length=2000,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[ -~]+\\Z", "Use Latin letters, digits and punctuation."
                    )
                ],
                verbose_name="secret",
            ),
        ),
        migrations.RunPython(encrypt),
    ]
