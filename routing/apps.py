from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class RoutingConfig(AppConfig):
    name = "routing"
    verbose_name = _("How the bot decides")

    def ready(self) -> None:
        from routing.rulebook.draft import watch_edits
        from routing.upgrade.stored import after_migrate

        watch_edits()
        post_migrate.connect(after_migrate, sender=self)
        import_module("routing.tools.demo")
