"""What the draft's tables share. Their fields carry the names that the rulebook's schema gives them."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Self, TypeVar

from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from policies.schema import Texts

KEY_LENGTH = 64
validate_key = RegexValidator(
    r"^[a-z0-9][a-z0-9_-]*\Z", _("Use small Latin letters, digits and underscores, as in gift_wrap.")
)

Choice = TypeVar("Choice", bound=StrEnum)


def choices(labels: Mapping[Choice, StrPromise]) -> list[tuple[str, StrPromise]]:
    return [(member.value, label) for member, label in labels.items()]


def in_staff_language(texts: Texts) -> str:
    return texts.get((get_language() or "")[:2]) or next(iter(texts.values()), "")


def staff_title(title: str) -> str:
    """A starter pack's name for a rule is translated. One that staff typed stays as it is."""
    return pgettext("rule name", title)


class TextsField(models.JSONField):
    """One text per language code. The admin shows a box for each language of the rulebook."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"default": dict, **kwargs})


class WordingField(TextsField):
    """Texts that may hold slots and alternatives."""


class Rule(models.Model):
    """An entry in a keyed section. Journals and other rules name it by its key, so that never changes."""

    key = models.CharField(
        _("key"),
        primary_key=True,
        max_length=KEY_LENGTH,
        validators=[validate_key],
        help_text=_("A short Latin name for journals and exports. It cannot be changed later."),
    )
    position = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        abstract = True
        ordering = ["position", "key"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding and not self.position:
            last = type(self)._default_manager.aggregate(last=models.Max("position"))["last"]
            self.position = (last or 0) + 1
        super().save(*args, **kwargs)


class TitledRule(Rule):
    title = models.CharField(_("name"), max_length=200, help_text=_("Only staff see it."))

    class Meta(Rule.Meta):
        abstract = True

    def __str__(self) -> str:
        return staff_title(self.title)


class Singleton(models.Model):
    """A table of one row."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self._meta.verbose_name).capitalize()

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Django would insert a new instance whose key has a default, even over the existing row.
        self._state.adding = False
        super().save(*args, **kwargs)

    @classmethod
    def load(cls) -> Self:
        """The row, or unsaved defaults. Reading never writes."""
        return cls._default_manager.first() or cls()
