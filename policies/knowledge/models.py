import re

from django.core.validators import MaxLengthValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.business import validate_language


def audience_names(audiences: str) -> set[str]:
    return {name.strip() for name in re.split(r"[,;\n]", audiences)} - {""}


def may_read(audiences: str, groups: tuple[str, ...]) -> bool:
    return not audiences.strip() or not audience_names(audiences).isdisjoint(groups)


class Article(models.Model):
    title = models.CharField(
        _("title or question"), max_length=300, help_text=_("Best in a customer's words: “Do you gift wrap?”")
    )
    body = models.TextField(
        _("text"),
        validators=[MaxLengthValidator(100_000)],
        help_text=_(
            "The bot sends the passage that fits, word for word. "
            "In a long text, start each part with a heading on its own line: “# Delivery abroad”."
        ),
    )
    questions = models.TextField(
        _("other ways to ask"),
        validators=[MaxLengthValidator(5000)],
        blank=True,
        help_text=_("One to a line. Add a customer's question here if the bot missed this article."),
    )
    part_of = models.CharField(
        _("part of"),
        max_length=300,
        blank=True,
        help_text=_(
            "What it is about, if its title does not say: “Parking” for “Is it free?”. Used in search."
        ),
    )
    language = models.CharField(_("language"), max_length=2, validators=[validate_language])
    url = models.CharField(
        _("link"), max_length=500, blank=True, validators=[URLValidator(["http", "https"])]
    )
    audiences = models.CharField(
        _("only for groups"),
        max_length=500,
        blank=True,
        help_text=_("Groups of signed-in users, parted by commas. Empty means everyone."),
    )
    is_indexed = models.BooleanField(_("ready for search"), default=False, editable=False)
    is_demo = models.BooleanField(_("demo"), default=False, editable=False)

    class Meta:
        verbose_name = _("article")
        verbose_name_plural = _("articles")
        constraints = [
            models.UniqueConstraint(
                fields=["title", "language"],
                name="one_article_a_title",
                violation_error_message=_("There is already an article with this title in this language."),
            )
        ]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_indexed=False), name="articles_to_index")
        ]

    def __str__(self) -> str:
        return self.title


class Passage(models.Model):
    """The part of an article that is sent as one answer."""

    article = models.ForeignKey(Article, models.CASCADE, related_name="passages")
    text = models.TextField()
    # The stems of its title, heading and text.
    terms = models.TextField()
    vector = models.BinaryField(default=bytes)
    # On an article's first passage: a vector for its title and for each way to ask.
    ways = models.BinaryField(default=bytes)
    encoder = models.CharField(max_length=100, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.text
