from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class HelpSitesConfig(AppConfig):
    name = "policies.help_sites"
    verbose_name = _("Help sites")
