from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReleasesConfig(AppConfig):
    name = "releases"
    verbose_name = _("Testing and publishing")

    def ready(self) -> None:
        from releases.scenarios.store import load_pack_scenarios, upgrade_pack_scenarios
        from routing.install import pack_installed
        from routing.upgrade.stored import draft_upgraded

        pack_installed.connect(load_pack_scenarios)
        draft_upgraded.connect(upgrade_pack_scenarios)
