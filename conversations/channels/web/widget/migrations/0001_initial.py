from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Website",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        error_messages={"unique": "This website is already allowed."},
                        help_text="Such as shop.example.com. If the site also opens with www, add that address too.",
                        max_length=300,
                        unique=True,
                        verbose_name="address",
                    ),
                ),
            ],
            options={
                "verbose_name": "website",
                "verbose_name_plural": "your websites",
                "ordering": ["origin"],
            },
        ),
    ]
