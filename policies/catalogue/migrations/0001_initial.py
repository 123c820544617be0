import django.core.validators
from django.db import migrations, models

import policies.catalogue.models.product
import policies.models.base
import policies.secrets.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        help_text="Which system uses it: “Warehouse”.", max_length=200, verbose_name="name"
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("ending", models.CharField(editable=False, max_length=4, verbose_name="ends with")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("used_at", models.DateTimeField(editable=False, null=True, verbose_name="last used")),
            ],
            options={
                "verbose_name": "API key",
                "verbose_name_plural": "API keys",
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(max_length=64, verbose_name="number")),
                ("number_key", models.TextField(editable=False, unique=True)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("processing", "Being prepared"),
                            ("shipped", "Shipped"),
                            ("ready", "Ready for pickup"),
                            ("delivered", "Delivered"),
                            ("cancelled", "Cancelled"),
                            ("returned", "Returned"),
                        ],
                        default="processing",
                        max_length=16,
                        verbose_name="stage",
                    ),
                ),
                (
                    "customer_id",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="As your website names a signed-in customer, who then sees the order with no questions.",
                        max_length=255,
                        verbose_name="customer ID",
                    ),
                ),
                (
                    "email",
                    models.EmailField(
                        blank=True,
                        db_index=True,
                        help_text="A customer who is not signed in must give the order's number with this or the phone.",
                        max_length=254,
                        verbose_name="e-mail",
                    ),
                ),
                ("phone", models.CharField(blank=True, max_length=40, verbose_name="phone")),
                ("name", models.CharField(blank=True, max_length=200, verbose_name="customer's name")),
                (
                    "address",
                    models.CharField(
                        blank=True,
                        help_text="The bot never says the name or address. It hides them from the language model.",
                        max_length=500,
                        verbose_name="address",
                    ),
                ),
                (
                    "items",
                    models.TextField(
                        blank=True,
                        help_text="One to a line: a product's SKU, or any name.",
                        validators=[django.core.validators.MaxLengthValidator(10000)],
                        verbose_name="items",
                    ),
                ),
                (
                    "categories",
                    models.TextField(
                        blank=True,
                        help_text="One to a line. Leave empty if the items are SKUs: their products' categories are used.",
                        validators=[django.core.validators.MaxLengthValidator(10000)],
                        verbose_name="categories of the items",
                    ),
                ),
                ("placed_on", models.DateField(blank=True, null=True, verbose_name="placed on")),
                (
                    "promised_on",
                    models.DateField(
                        blank=True,
                        help_text="After this day an undelivered order is late.",
                        null=True,
                        verbose_name="promised by",
                    ),
                ),
                ("delivered_on", models.DateField(blank=True, null=True, verbose_name="delivered on")),
                (
                    "tracking",
                    models.CharField(blank=True, max_length=500, verbose_name="tracking number or link"),
                ),
                ("is_demo", models.BooleanField(default=False, editable=False, verbose_name="demo")),
            ],
            options={
                "verbose_name": "order",
                "verbose_name_plural": "orders",
                "indexes": [
                    models.Index(condition=models.Q(("is_demo", True)), fields=["id"], name="demo_orders")
                ],
            },
        ),
        migrations.CreateModel(
            name="Product",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "sku",
                    models.CharField(
                        help_text="Your code for the product.", max_length=64, unique=True, verbose_name="SKU"
                    ),
                ),
                (
                    "name",
                    policies.models.base.TextsField(
                        default=dict,
                        help_text="Say what it is too: “Aurio Beat 300 wireless headphones”.",
                        verbose_name="name",
                    ),
                ),
                (
                    "attributes",
                    policies.models.base.TextsField(
                        blank=True,
                        default=dict,
                        help_text="One to a line, as in “Weight: 250 g”. Customers can ask about each.",
                        validators=[policies.catalogue.models.product.validate_attributes],
                        verbose_name="attributes",
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        help_text="Condition tables can decide by it.",
                        max_length=100,
                        verbose_name="category",
                    ),
                ),
                (
                    "price",
                    models.DecimalField(
                        decimal_places=2,
                        max_digits=14,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="price",
                    ),
                ),
                (
                    "purchase_price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        help_text="The bot cannot read it.",
                        max_digits=14,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="purchase price",
                    ),
                ),
                (
                    "stock",
                    models.IntegerField(
                        blank=True,
                        help_text="The bot says only “in stock” or “out of stock”. Empty means always in stock.",
                        null=True,
                        verbose_name="stock",
                    ),
                ),
                (
                    "url",
                    models.CharField(
                        blank=True,
                        max_length=500,
                        validators=[django.core.validators.URLValidator(["http", "https"])],
                        verbose_name="link",
                    ),
                ),
                (
                    "search_words",
                    models.CharField(
                        blank=True,
                        help_text="What else customers call it, in any language, parted by commas: earphones, headset.",
                        max_length=500,
                        verbose_name="search words",
                    ),
                ),
                ("is_demo", models.BooleanField(default=False, editable=False, verbose_name="demo")),
                ("terms", models.TextField(default="", editable=False)),
            ],
            options={
                "verbose_name": "product",
                "verbose_name_plural": "products",
                "indexes": [
                    models.Index(condition=models.Q(("is_demo", True)), fields=["id"], name="demo_products")
                ],
            },
        ),
        migrations.CreateModel(
            name="Connector",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("orders", "Orders"), ("products", "Products")],
                        max_length=16,
                        unique=True,
                        verbose_name="supplies",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=False,
                        help_text="The bot then asks your system, and not the table here.",
                        verbose_name="in use",
                    ),
                ),
                (
                    "url",
                    models.CharField(
                        help_text="For orders, with {number}: https://shop.example.com/api/orders/{number}. For products, with {query}: https://shop.example.com/api/products?search={query}.",
                        max_length=500,
                        verbose_name="address",
                    ),
                ),
                (
                    "list_url",
                    models.CharField(
                        blank=True,
                        help_text="Optional. For orders, a signed-in customer's latest ones, with {customer_id} or {email}. For products, one product by its {sku}.",
                        max_length=500,
                        verbose_name="second address",
                    ),
                ),
                (
                    "secret_header",
                    models.CharField(
                        default="Authorization",
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Za-z0-9_-]+\\Z", "Use Latin letters, digits and hyphens."
                            )
                        ],
                        verbose_name="header for the secret",
                    ),
                ),
                (
                    "secret",
                    policies.secrets.fields.SecretField(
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
                (
                    "timeout_seconds",
                    models.FloatField(
                        default=3,
                        help_text="With no answer by then, a person takes over the conversation.",
                        validators=[
                            django.core.validators.MinValueValidator(0.1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="wait at most, seconds",
                    ),
                ),
                (
                    "records_path",
                    models.CharField(
                        blank=True,
                        help_text="The part of the answer that holds them, such as data.orders. Empty for the whole answer.",
                        max_length=200,
                        verbose_name="where the records are",
                    ),
                ),
                (
                    "field_mapping",
                    models.TextField(
                        blank=True,
                        help_text="One to a line, ours = yours: “email = customer.email”, “items = lines[].title”. Fields that you name as we do need no line.",
                        verbose_name="field mapping",
                    ),
                ),
                (
                    "stage_mapping",
                    models.TextField(
                        blank=True,
                        help_text="For orders. One to a line, ours = yours: “shipped = in_transit, with_courier”.",
                        verbose_name="stage mapping",
                    ),
                ),
            ],
            options={
                "verbose_name": "live connection",
                "verbose_name_plural": "live connections",
            },
        ),
    ]
