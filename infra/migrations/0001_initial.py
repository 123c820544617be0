from django.db import migrations, models


class Migration(migrations.Migration):
    """Takes over the table that `policies` created."""

    initial = True

    dependencies = [("policies", "0002_move_counter")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Counter",
                    fields=[
                        ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                        ("value", models.BigIntegerField()),
                        ("expires_at", models.DateTimeField(db_index=True)),
                    ],
                    options={"db_table": "policies_counter", "default_permissions": ()},
                ),
            ],
        ),
    ]
