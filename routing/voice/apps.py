from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class VoiceConfig(AppConfig):
    name = "routing.voice"
    verbose_name = _("Wording")

    def ready(self) -> None:
        from routing.store import published
        from routing.voice.tasks import on_published

        published.connect(on_published)
