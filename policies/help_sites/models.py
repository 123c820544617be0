from django.core.validators import URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.help_sites.addresses import LONGEST_ADDRESS
from policies.knowledge.models import Article


class HelpSite(models.Model):
    """A website whose pages are kept in step as articles."""

    class Schedule(models.IntegerChoices):
        DAILY = 1, _("Every day")
        WEEKLY = 7, _("Every week")
        NEVER = 0, _("Only when I ask")

    url = models.CharField(
        _("address"),
        max_length=LONGEST_ADDRESS,
        unique=True,
        validators=[URLValidator(["http", "https"])],
        help_text=_("The bot reads this page and those below it: https://example.com/help"),
    )
    every_days = models.PositiveSmallIntegerField(_("read again"), choices=Schedule, default=Schedule.DAILY)
    needs_approval = models.BooleanField(
        _("new and changed text waits for approval"),
        default=True,
        help_text=_("The bot sends an article word for word. A page that is gone is withdrawn either way."),
    )
    staff_language = models.CharField(max_length=10, default="en", editable=False)
    is_reading = models.BooleanField(default=False, editable=False)
    # A worker holds the reading until then.
    leased_until = models.DateTimeField(null=True, editable=False)
    read_at = models.DateTimeField(_("last read"), null=True, editable=False)
    problem = models.TextField(editable=False, default="")
    # What the reading under way found at its start. `root` is empty until then.
    root = models.TextField(editable=False, default="")
    robots = models.TextField(editable=False, default="")
    languages = models.JSONField(editable=False, default=list)
    delay_seconds = models.FloatField(editable=False, default=0)

    class Meta:
        verbose_name = _("help site")
        verbose_name_plural = _("help sites")

    def __str__(self) -> str:
        return self.url


class Page(models.Model):
    class Outcome(models.TextChoices):
        WAITING = "waiting", _("Not read yet")
        READ = "read", _("Read")
        MOVED = "moved", _("Leads elsewhere")
        GONE = "gone", _("Not found")
        CLOSED = "closed", _("Needs a sign-in, or is closed to robots")
        FOREIGN = "foreign", _("In a language that the bot does not speak")
        UNREADABLE = "unreadable", _("Not a web page")
        FAILED = "failed", _("No answer, or too large")

    site = models.ForeignKey(HelpSite, models.CASCADE, related_name="pages")
    url = models.CharField(max_length=LONGEST_ADDRESS)
    is_sitemap = models.BooleanField(default=False)
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.WAITING)
    attempts = models.PositiveSmallIntegerField(default=0)
    # From the last time that it was read, so that a site's bad hour withdraws nothing.
    title = models.TextField(default="")
    language = models.CharField(max_length=2, default="")
    blocks = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["site", "url"], name="one_page_an_address")]

    def __str__(self) -> str:
        return self.url


class Finding(models.Model):
    """An article as the site has it now. The bot's own copy is `article`."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting for approval")
        APPROVED = "approved", _("In use")
        DECLINED = "declined", _("Left out")

    site = models.ForeignKey(HelpSite, models.CASCADE, related_name="findings")
    # The page's address, and the heading if the page holds several articles.
    key = models.TextField()
    title = models.TextField()
    part_of = models.TextField()
    body = models.TextField()
    language = models.CharField(max_length=2)
    url = models.CharField(max_length=LONGEST_ADDRESS)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    article = models.OneToOneField(Article, models.SET_NULL, null=True, related_name="finding")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.title
