"""The roles that every install has. They are described by app, so a new model is covered as it comes."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Role:
    description: StrOrPromise
    # Patterns of "app.codename".
    allowed: tuple[str, ...]
    denied: tuple[str, ...] = ()

    def grants(self, permission: str) -> bool:
        def is_among(patterns: tuple[str, ...]) -> bool:
            return any(fnmatchcase(permission, pattern) for pattern in patterns)

        return is_among(self.allowed) and not is_among(self.denied)


def _editing(*labels: str) -> tuple[str, ...]:
    """Leaves out custom permissions, which a role has to name."""
    return tuple(f"{label}.{verb}_*" for label in labels for verb in ("view", "add", "change", "delete"))


READING = (
    "conversations.view_*",
    "policies.view_*",
    "routing.view_*",
    "records.view_*",
    "knowledge.view_*",
    "alerts.view_delivery",
)
DESK_WORK = ("conversations.change_*", *_editing("desk"), "catalogue.view_order", "catalogue.view_record")
RULE_WORK = (
    *_editing("policies", "routing", "knowledge", "catalogue", "voice", "releases", "review", "desk"),
    *_editing("help_sites", "records", "teaching"),
    "conversations.change_event",
    "insights.view_*",
)
# They hold secrets, or decide where customers' data is sent.
CONNECTIONS = ("catalogue.*_apikey", "catalogue.*_connector")
PUBLISHING = ("releases.publish_rules", "releases.override_checks", "desk.export_journals")
# What changes the bot's answers with no check of the rules.
LIVE_CONTROL = ("routing.change_switches", "routing.delete_closedtopic")

ROLES = {
    gettext_noop("Operator"): Role(
        _("Answers customers, works tickets and reviews flagged dialogues. Can read the rules."),
        READING + DESK_WORK,
    ),
    gettext_noop("Rule editor"): Role(
        _("Edits and tests the draft rules, articles and the catalogue, and can close a topic."),
        READING + RULE_WORK,
        denied=CONNECTIONS + LIVE_CONTROL,
    ),
    gettext_noop("Publisher"): Role(
        _("A rule editor who also publishes, pauses the bot, allows websites and exports the journals."),
        (*READING, *RULE_WORK, *PUBLISHING, *_editing("widget"), "provider.view_*", "operations.view_*"),
        denied=CONNECTIONS,
    ),
    gettext_noop("Administrator"): Role(
        _("Can do everything, including staff accounts, alerts, connections and erasing data."), ("*",)
    ),
}


def sync_roles() -> None:
    rows = Permission.objects.values_list("pk", "content_type__app_label", "codename")
    permissions = {pk: f"{label}.{codename}" for pk, label, codename in rows}
    for name, role in ROLES.items():
        group, _is_new = Group.objects.get_or_create(name=name)
        group.permissions.set([pk for pk, permission in permissions.items() if role.grants(permission)])


@receiver(post_migrate)
def _after_last_app(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    last = [config for config in apps.get_app_configs() if config.models_module][-1]
    if app_config is last and Group._meta.db_table in connections[using].introspection.table_names():
        # Django's own receiver may not have had its turn for this app yet.
        create_permissions(app_config, using=using, **kwargs)
        sync_roles()
