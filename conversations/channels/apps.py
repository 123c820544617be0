from importlib import import_module

from django.apps import AppConfig, apps
from django.utils.translation import gettext_lazy as _


class ChannelsConfig(AppConfig):
    name = "conversations.channels"
    verbose_name = _("Channels")

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
        for model in apps.get_models():
            if self.get_model("Connection") in model._meta.parents:
                import_module(f"{model._meta.app_config.name}.adapter")
