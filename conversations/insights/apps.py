from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class InsightsConfig(AppConfig):
    name = "conversations.insights"
    verbose_name = _("Dashboard")

    def ready(self) -> None:
        from conversations.insights import receivers  # noqa: F401
