from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("second_factor", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="authenticator",
            name="recovery_digests",
            field=models.JSONField(default=list, editable=False),
        ),
    ]
