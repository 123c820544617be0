from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SecondFactorConfig(AppConfig):
    name = "supportbot.second_factor"
    verbose_name = _("Second factor")
