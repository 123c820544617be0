import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import conversations.alerts.labels
import policies.secrets.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("conversations", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="Such as “Support chat in Telegram”.", max_length=100, verbose_name="name"
                    ),
                ),
                ("url", policies.secrets.fields.SecretField(max_length=2000, verbose_name="address")),
                ("team", models.CharField(blank=True, max_length=100, verbose_name="team")),
                (
                    "language",
                    models.CharField(
                        choices=conversations.alerts.labels.languages,
                        default="en",
                        max_length=10,
                        verbose_name="language of the alerts",
                    ),
                ),
                (
                    "is_supervisor",
                    models.BooleanField(
                        default=False,
                        help_text="Hears of a customer who is still waiting after the team has been reminded.",
                        verbose_name="the supervisor's",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="switched on")),
            ],
            options={
                "verbose_name": "alert channel",
                "verbose_name_plural": "alert channels",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="Such as “Our helpdesk”.", max_length=100, verbose_name="name"
                    ),
                ),
                (
                    "url",
                    policies.secrets.fields.SecretField(
                        help_text="Every handoff, message and closing is posted here. Private notes never are.",
                        max_length=2000,
                        validators=[django.core.validators.URLValidator(["http", "https"])],
                        verbose_name="address",
                    ),
                ),
                (
                    "secret",
                    policies.secrets.fields.SecretField(
                        help_text="At least 16 random characters. The receiver checks each request's signature with it.",
                        max_length=200,
                        validators=[django.core.validators.MinLengthValidator(16)],
                        verbose_name="signing secret",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="switched on")),
            ],
            options={
                "verbose_name": "webhook",
                "verbose_name_plural": "webhooks",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "medium",
                    models.CharField(
                        choices=[
                            ("alert", "Alert"),
                            ("mail", "E-mail to a customer"),
                            ("webhook", "Webhook"),
                        ],
                        max_length=10,
                        verbose_name="type",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=conversations.alerts.labels.kinds, max_length=30, verbose_name="about"
                    ),
                ),
                ("facts", models.JSONField(default=dict, editable=False)),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("team", models.CharField(blank=True, max_length=100, verbose_name="team")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("pending", "Being sent"),
                            ("delivered", "Delivered"),
                            ("needless", "Not needed"),
                            ("undeliverable", "Undeliverable"),
                        ],
                        default="pending",
                        max_length=20,
                        verbose_name="state",
                    ),
                ),
                ("attempts", models.PositiveIntegerField(default=0, verbose_name="tries")),
                (
                    "problem",
                    models.CharField(
                        blank=True,
                        choices=conversations.alerts.labels.problems,
                        max_length=20,
                        verbose_name="problem",
                    ),
                ),
                ("http_status", models.PositiveSmallIntegerField(editable=False, null=True)),
                (
                    "created_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, verbose_name="made"
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="next try")),
                ("delivered_at", models.DateTimeField(blank=True, null=True, verbose_name="delivered")),
                ("lane", models.CharField(editable=False, max_length=40)),
                ("holds_lane_until", models.DateTimeField(db_index=True, editable=False, null=True)),
                ("lease", models.UUIDField(editable=False, null=True)),
                (
                    "channel",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="alerts.channel",
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="conversations.conversation",
                        verbose_name="conversation",
                    ),
                ),
                (
                    "handoff",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="conversations.handoff",
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="conversations.message",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="alerts.webhook",
                    ),
                ),
            ],
            options={
                "verbose_name": "delivery",
                "verbose_name_plural": "deliveries",
                "indexes": [
                    models.Index(
                        condition=models.Q(("state", "pending")),
                        fields=["lane", "id", "due_at"],
                        name="delivery_owed",
                    ),
                    models.Index(fields=["state", "id"], name="delivery_by_state"),
                    models.Index(fields=["medium", "id"], name="delivery_by_medium"),
                ],
            },
        ),
    ]
