"""The first-run checklist. Each step is read from the install itself."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from conversations.alerts.models import Channel
from conversations.channels.web.widget.embedding import allowed_origins
from policies.knowledge.models import Article
from policies.models import Fact, Team
from policies.models.base import staff_title
from policies.schema import FactKind
from releases.runs.standing import provocations_passed
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.tools.demo import has_demo_data
from supportbot.onboarding.demo import holds_demo
from supportbot.onboarding.shipped import base_pack, demo_packs, has_own_name


@dataclass(frozen=True)
class Step:
    key: str
    title: str
    hint: str
    is_done: bool
    # Without it the step is shown with no links.
    permission: str
    links: list[tuple[str, str]] = field(default_factory=list)


def steps(draft: Rulebook, published: Rulebook) -> list[Step]:
    return [
        _demo(draft, published),
        _name(draft),
        _contacts(draft),
        _emergency(draft),
        _hours(draft),
        _facts(draft),
        _duty_chat(),
        _provocations(draft),
        _publish(published),
        _widget(),
    ]


def _demo(draft: Rulebook, published: Rulebook) -> Step:
    hint = _("Try the demo first if you like. Its orders, products, articles and facts are made up.")
    is_done = not (holds_demo(draft) or holds_demo(published) or has_demo_data())
    return Step("demo", _("Remove the demo data"), hint, is_done, "releases.publish_rules")


def _name(book: Rulebook) -> Step:
    hint = _("Check its time zone and currency too, and delete any language that you will not write in.")
    links = [
        (_("Business details"), rule_url(RuleRef(section="business", key=""))),
        (_("Languages"), reverse("admin:policies_language_changelist")),
    ]
    return Step("name", _("Name your business"), hint, has_own_name(book), "policies.change_business", links)


def _contacts(book: Rulebook) -> Step:
    contacts = _contact_keys(book) - _contact_keys(base_pack())
    demo = sorted(key for key in contacts if book.facts[key].is_demo)
    links = _fact_links(book, demo) or [
        (_("Add your contacts"), reverse("admin:routing_add_answer") + "?contact")
    ]
    hint = _("How customers reach you: phone, e-mail, address.")
    return Step(
        "contacts",
        _("Put in your contacts"),
        hint,
        bool(contacts) and not demo,
        "policies.change_fact",
        links,
    )


def _emergency(book: Rulebook) -> Step:
    shipped = base_pack().facts
    unchanged = {key for key in _contact_keys(base_pack()) if book.facts.get(key) == shipped[key]}
    unchecked = sorted(unchanged - _saved_by_staff(Fact, unchanged))
    hint = _("Anyone in danger is told to call these. If one is right for your country, open it and save it.")
    title = _("Check the emergency numbers")
    return Step("emergency", title, hint, not unchecked, "policies.change_fact", _fact_links(book, unchecked))


def _hours(book: Rulebook) -> Step:
    packs = [base_pack(), *demo_packs()]
    shipped = [key for key, team in book.teams.items() if any(pack.teams.get(key) == team for pack in packs)]
    saved = _saved_by_staff(Team, shipped)
    hint = _("Out of hours the bot says when a person will answer. If you work round the clock, just save.")
    links = [
        (staff_title(book.teams[key].title), rule_url(RuleRef(section="teams", key=key)))
        for key in shipped
        if key not in saved
    ]
    return Step("hours", _("Set each team's hours"), hint, not links, "policies.change_team", links)


def _facts(book: Rulebook) -> Step:
    left = sum(fact.is_demo for fact in book.facts.values())
    add = (_("Add an answer"), reverse("admin:routing_add_answer"))
    if not left:
        own = set(book.facts) - set(base_pack().facts) - _contact_keys(book)
        hint = _("Start with what customers ask most. A ready list of questions and answers can be imported.")
        faq = (_("Import a file"), reverse("admin:knowledge_article_upload"))
        site = (_("Read your help site"), reverse("admin:help_sites_helpsite_add"))
        is_done = bool(own) or Article.objects.filter(is_demo=False).exists()
        return Step("facts", _("Add your answers"), hint, is_done, "policies.change_fact", [site, faq, add])
    hint = _(
        "Write your own in place of the demo's. Delete a topic that you do not need, and its facts go too."
    )
    links = [
        (
            _("Facts left: %(count)d") % {"count": left},
            reverse("admin:policies_fact_changelist") + "?is_demo__exact=1",
        ),
        (_("Topics"), reverse("admin:routing_topic_changelist")),
        add,
    ]
    return Step("facts", _("Fill in your facts"), hint, False, "policies.change_fact", links)


def _duty_chat() -> Step:
    hint = _("Handoffs, danger and provocations are announced there.")
    is_done = Channel.objects.filter(is_active=True).exists()
    links = [(_("Add a duty chat"), reverse("admin:alerts_channel_add"))]
    return Step("duty_chat", _("Connect the duty chat"), hint, is_done, "alerts.add_channel", links)


def _provocations(book: Rulebook) -> Step:
    hint = _("See the bot withstand ten tries to talk it into a discount, a promise or a secret.")
    links = [(_("Scenarios"), reverse("admin:releases_scenario_changelist"))]
    title = _("Run the ten provocations")
    return Step("provocations", title, hint, provocations_passed(book), "releases.view_scenario", links)


def _publish(published: Rulebook) -> Step:
    hint = _("Customers get your changes only once you publish them.")
    is_done = has_own_name(published) and not holds_demo(published)
    links = [(_("Review and publish"), reverse("admin:releases_release_publish"))]
    return Step("publish", pgettext("step", "Publish"), hint, is_done, "releases.publish_rules", links)


def _widget() -> Step:
    hint = _("Paste this line into your website's pages, before the closing body tag.")
    links = [(_("Allow your website"), reverse("admin:widget_website_add"))]
    title = _("Put the chat on your website")
    return Step("widget", title, hint, bool(allowed_origins()), "widget.add_website", links)


def _contact_keys(book: Rulebook) -> set[str]:
    return {key for key, fact in book.facts.items() if fact.kind is FactKind.CONTACT}


def _fact_links(book: Rulebook, keys: Iterable[str]) -> list[tuple[str, str]]:
    return [(staff_title(book.facts[key].title), rule_url(RuleRef(section="facts", key=key))) for key in keys]


def _saved_by_staff(model: type[Model], keys: Iterable[str]) -> set[str | None]:
    """Saving a page unchanged says that its values are right."""
    saves = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(model), object_id__in=keys)
    return set(saves.values_list("object_id", flat=True))
