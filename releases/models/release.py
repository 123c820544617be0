from django.utils.translation import gettext_lazy as _

from routing.models import Revision


class Release(Revision):
    """A revision as staff meet it, with the rights to make one."""

    class Meta:
        proxy = True
        verbose_name = _("release")
        verbose_name_plural = _("releases")
        default_permissions = ["view"]
        permissions = [
            ("publish_rules", "Can publish and roll back rules"),
            ("override_checks", "Can publish rules that fail scenarios"),
        ]

    def __str__(self) -> str:
        return _("Release %(number)s") % {"number": self.pk}
