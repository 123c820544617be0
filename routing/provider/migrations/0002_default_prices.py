from decimal import Decimal

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("provider", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="provider",
            name="input_price",
            field=models.DecimalField(
                decimal_places=4,
                default=Decimal("0.10"),
                help_text="“Input” in your provider's price list. Enter 0 for a model on your own server.",
                max_digits=12,
                validators=[django.core.validators.MinValueValidator(0)],
                verbose_name="price of a million tokens sent",
            ),
        ),
        migrations.AlterField(
            model_name="provider",
            name="output_price",
            field=models.DecimalField(
                decimal_places=4,
                default=Decimal("0.50"),
                help_text="“Output” in the price list. Use one currency for both prices and the cap.",
                max_digits=12,
                validators=[django.core.validators.MinValueValidator(0)],
                verbose_name="price of a million tokens received",
            ),
        ),
    ]
