from django.db import models
from django.utils.translation import gettext_lazy as _


class Website(models.Model):
    """A site whose pages may show the chat."""

    # As a browser sends it: scheme, host and any unusual port.
    origin = models.CharField(
        _("address"),
        max_length=300,
        unique=True,
        help_text=_("Such as shop.example.com. If the site also opens with www, add that address too."),
        error_messages={"unique": _("This website is already allowed.")},
    )

    class Meta:
        ordering = ["origin"]
        verbose_name = _("website")
        verbose_name_plural = _("your websites")

    def __str__(self) -> str:
        return self.origin
