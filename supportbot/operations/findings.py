from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _


class Level(models.TextChoices):
    """From best to worst."""

    OK = "ok", _("Working")
    WARNING = "warning", _("Needs a look")
    FAILING = "failing", _("Failing")

    @property
    def severity(self) -> int:
        return list(Level).index(self)

    @property
    def colour(self) -> str:
        return ("success", "warning", "danger")[self.severity]


@dataclass(frozen=True)
class Finding:
    key: str
    title: str
    detail: str
    level: Level = Level.OK
    advice: str = ""
    # The URL name of the admin page where it is put right.
    page: str = ""

    def with_problem(self, level: Level, advice: str, page: str = "") -> "Finding":
        return Finding(self.key, self.title, self.detail, level, advice, page)


def worst(findings: list[Finding]) -> Level:
    return max((finding.level for finding in findings), key=lambda level: level.severity)
