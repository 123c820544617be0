from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("policies", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="team",
            name="closes_at",
        ),
        migrations.RemoveField(
            model_name="team",
            name="opens_at",
        ),
        migrations.RemoveField(
            model_name="team",
            name="working_days",
        ),
        migrations.AddField(
            model_name="team",
            name="hours",
            field=models.JSONField(
                blank=True,
                default=dict,
                help_text="In the business's time zone: 9-18, or 9-13, 14-18 with a break, or 22-6 overnight. Leave a day off empty, or every day for round the clock.",
                verbose_name="working hours",
            ),
        ),
    ]
