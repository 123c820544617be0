from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CatalogueConfig(AppConfig):
    name = "policies.catalogue"
    verbose_name = _("Orders and products")
