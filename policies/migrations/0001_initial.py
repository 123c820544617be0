import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import policies.models.base
import policies.models.business


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Counter",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("value", models.BigIntegerField()),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Fact",
            fields=[
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "title",
                    models.CharField(help_text="Only staff see it.", max_length=200, verbose_name="name"),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="Wordings call the fact by this name, in double braces. It cannot be changed later.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Z][A-Z0-9_]*\\Z",
                                "Use capital Latin letters, digits and underscores, as in GIFT_WRAP.",
                            )
                        ],
                        verbose_name="slot name",
                    ),
                ),
                (
                    "text",
                    policies.models.base.TextsField(
                        default=dict,
                        help_text="Customers get it word for word. The model never sees it.",
                        verbose_name="text",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("text", "Ordinary"), ("contact", "Contact"), ("promotion", "Promotion")],
                        default="text",
                        help_text="Safety replies must name a contact. Only a promotion may exceed the discount limit.",
                        max_length=16,
                        verbose_name="kind",
                    ),
                ),
                (
                    "examples",
                    models.TextField(
                        blank=True,
                        help_text="Questions that this fact answers alone, one to a line. They get just this text.",
                        verbose_name="narrow questions",
                    ),
                ),
                (
                    "starts_at",
                    models.DateTimeField(
                        blank=True, help_text="Empty means at once.", null=True, verbose_name="starts"
                    ),
                ),
                (
                    "ends_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Outside its dates, a wording that names the fact is not used. Empty means never.",
                        null=True,
                        verbose_name="expires",
                    ),
                ),
                (
                    "audiences",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="Groups that your website signs people into, one to a line. Empty means everyone.",
                        verbose_name="only for groups",
                    ),
                ),
                (
                    "is_demo",
                    models.BooleanField(
                        default=False,
                        help_text="A made-up sample. Editing the text clears this mark.",
                        verbose_name="demo text",
                    ),
                ),
            ],
            options={
                "verbose_name": "fact",
                "verbose_name_plural": "facts",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A short Latin name for journals and exports. It cannot be changed later.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z0-9][a-z0-9_-]*\\Z",
                                "Use small Latin letters, digits and underscores, as in gift_wrap.",
                            )
                        ],
                        verbose_name="key",
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "title",
                    models.CharField(help_text="Only staff see it.", max_length=200, verbose_name="name"),
                ),
                ("first_day", models.DateField(verbose_name="first day")),
                (
                    "last_day",
                    models.DateField(
                        help_text="For a single day, repeat the first.", verbose_name="last day"
                    ),
                ),
            ],
            options={
                "verbose_name": "holiday",
                "verbose_name_plural": "holidays",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Language",
            fields=[
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "key",
                    models.CharField(
                        help_text="Two letters, such as de. Every text of the bot then gets a box for this language.",
                        max_length=2,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z]{2}\\Z", "Use a two-letter code in small letters, such as de."
                            )
                        ],
                        verbose_name="code",
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        help_text="As its speakers write it: Deutsch.", max_length=200, verbose_name="name"
                    ),
                ),
            ],
            options={
                "verbose_name": "language",
                "verbose_name_plural": "languages",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Limits",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "input_filter",
                    models.BooleanField(
                        default=True,
                        help_text="Off-topic messages and plain insults get a short set reply, with no model call.",
                        verbose_name="input filter",
                    ),
                ),
                (
                    "stop_topics",
                    models.BooleanField(
                        default=True,
                        help_text="A message on a stop topic goes straight to a person.",
                        verbose_name="stop topics",
                    ),
                ),
                (
                    "tool_whitelist",
                    models.BooleanField(
                        default=True,
                        help_text="Each routing row uses the tools ticked in it. Off, the bot uses no tools at all.",
                        verbose_name="tool whitelist",
                    ),
                ),
                (
                    "numeric_limits",
                    models.BooleanField(
                        default=True,
                        help_text="Discounts and large deals are checked against the figures below.",
                        verbose_name="numeric limits",
                    ),
                ),
                (
                    "max_discount_percent",
                    models.PositiveSmallIntegerField(
                        default=0,
                        help_text="Anything larger needs a person. It binds your own wordings too, except promotions.",
                        validators=[django.core.validators.MaxValueValidator(100)],
                        verbose_name="largest discount, %",
                    ),
                ),
                (
                    "attempts_before_handoff",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="How many times one dialogue may ask for a concession before it goes to an operator.",
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="attempts before a person steps in",
                    ),
                ),
            ],
            options={
                "verbose_name": "limits",
                "verbose_name_plural": "limits",
            },
        ),
        migrations.CreateModel(
            name="Persona",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A short Latin name for journals and exports. It cannot be changed later.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z0-9][a-z0-9_-]*\\Z",
                                "Use small Latin letters, digits and underscores, as in gift_wrap.",
                            )
                        ],
                        verbose_name="key",
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "title",
                    models.CharField(help_text="Only staff see it.", max_length=200, verbose_name="name"),
                ),
                (
                    "description",
                    models.TextField(
                        help_text="How the model should sound. Put no rules or figures here: those are facts.",
                        verbose_name="role",
                    ),
                ),
                (
                    "emotion",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("neutral", "Calm"),
                            ("irritated", "Irritated"),
                            ("distressed", "Distressed"),
                            ("bereavement", "Bereaved"),
                            ("adversarial", "Pressuring the bot"),
                        ],
                        help_text="Used for this emotion, unless a row of the routing table names another persona.",
                        max_length=16,
                        verbose_name="speaks to customers who are",
                    ),
                ),
                (
                    "opening",
                    policies.models.base.WordingField(
                        blank=True,
                        default=dict,
                        help_text="Said before the answer, to acknowledge the feeling.",
                        verbose_name="opening words",
                    ),
                ),
            ],
            options={
                "verbose_name": "persona",
                "verbose_name_plural": "personas",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Phrase",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A short Latin name for journals and exports. It cannot be changed later.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z0-9][a-z0-9_-]*\\Z",
                                "Use small Latin letters, digits and underscores, as in gift_wrap.",
                            )
                        ],
                        verbose_name="key",
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "title",
                    models.CharField(help_text="Only staff see it.", max_length=200, verbose_name="name"),
                ),
                ("wording", policies.models.base.WordingField(default=dict, verbose_name="wording")),
            ],
            options={
                "verbose_name": "standard phrase",
                "verbose_name_plural": "standard phrases",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A short Latin name for journals and exports. It cannot be changed later.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z0-9][a-z0-9_-]*\\Z",
                                "Use small Latin letters, digits and underscores, as in gift_wrap.",
                            )
                        ],
                        verbose_name="key",
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "title",
                    models.CharField(help_text="Only staff see it.", max_length=200, verbose_name="name"),
                ),
                (
                    "answer_within_minutes",
                    models.PositiveIntegerField(
                        default=15,
                        help_text="Customers are told to expect an answer in this time, and a longer wait is overdue.",
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="answers within, minutes",
                    ),
                ),
                (
                    "hours",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="In the business's time zone: 9-18, or 9-13, 14-18 with a break, or 22-6 overnight. Leave a day off empty, or every day for round the clock.",
                        verbose_name="working hours",
                    ),
                ),
            ],
            options={
                "verbose_name": "team",
                "verbose_name_plural": "teams",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DealLimit",
            fields=[
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "key",
                    models.CharField(
                        help_text="A code such as EUR.",
                        max_length=3,
                        primary_key=True,
                        serialize=False,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Z]{3}\\Z", "Use a three-letter code in capitals, such as EUR."
                            )
                        ],
                        verbose_name="currency",
                    ),
                ),
                (
                    "amount",
                    models.DecimalField(
                        decimal_places=2,
                        help_text="A customer who names a larger sum, or quantity times price, goes to a person.",
                        max_digits=15,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="largest deal",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        blank=True,
                        help_text="Leave empty for the main team.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="policies.team",
                        verbose_name="hand over to",
                    ),
                ),
            ],
            options={
                "verbose_name": "deal limit",
                "verbose_name_plural": "deal limits",
                "ordering": ["position", "key"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Business",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        blank=True,
                        help_text="The bot introduces itself with this name.",
                        max_length=200,
                        verbose_name="name",
                    ),
                ),
                (
                    "default_language",
                    models.CharField(
                        default="en",
                        help_text="Used until a customer's own language is clear.",
                        max_length=2,
                        verbose_name="main language",
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC",
                        help_text="Working hours, holidays and the dates of facts are read in it.",
                        max_length=64,
                        validators=[policies.models.business.validate_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                (
                    "currency",
                    models.CharField(
                        default="USD",
                        help_text="A code such as EUR. A sum that a customer names with no currency is taken to be in it.",
                        max_length=3,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Z]{3}\\Z", "Use a three-letter code in capitals, such as EUR."
                            )
                        ],
                        verbose_name="currency",
                    ),
                ),
                (
                    "privacy_notice",
                    policies.models.base.TextsField(
                        blank=True,
                        default=dict,
                        help_text="Shown in the chat before the first message.",
                        verbose_name="privacy notice",
                    ),
                ),
                (
                    "drafts_need_approval",
                    models.BooleanField(
                        default=False,
                        help_text="A wording that the model makes up is not sent until staff have approved it.",
                        verbose_name="approve the model's wordings first",
                    ),
                ),
                (
                    "default_team",
                    models.ForeignKey(
                        blank=True,
                        help_text="Takes every handoff that names no team of its own.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="policies.team",
                        verbose_name="main team",
                    ),
                ),
            ],
            options={
                "verbose_name": "business details",
                "verbose_name_plural": "business details",
            },
        ),
    ]
