from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoutingConfig(AppConfig):
    name = "routing"
    verbose_name = _("How the bot decides")

    def ready(self) -> None:
        from routing.rulebook.draft import watch_edits

        watch_edits()
        import_module("routing.tools.demo")
