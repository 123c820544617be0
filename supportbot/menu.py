"""The admin's side menu, ordered by how often staff need each page."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Page:
    title: StrOrPromise
    icon: str
    url_name: str
    permission: str


def table(title: StrOrPromise, icon: str, model: str) -> Page:
    app, name = model.split(".")
    return Page(title, icon, f"{app}_{name}_changelist", f"{app}.view_{name}")


# Each section, whether it starts folded, and its pages.
SECTIONS: list[tuple[StrOrPromise, bool, list[Page]]] = [
    (
        "",
        False,
        [
            Page(_("Overview"), "dashboard", "index", ""),
            table(_("Desk"), "support_agent", "conversations.handoff"),
            table(_("Conversations"), "forum", "conversations.conversation"),
        ],
    ),
    (
        _("Answers"),
        False,
        [
            Page(_("Add an answer"), "add_comment", "routing_add_answer", "routing.add_topic"),
            table(_("Facts"), "fact_check", "policies.fact"),
            table(_("Topics"), "label", "routing.topic"),
            table(_("Routing table"), "alt_route", "routing.route"),
            table(_("Articles"), "menu_book", "knowledge.article"),
            table(_("Help sites"), "travel_explore", "help_sites.helpsite"),
            Page(_("Unanswered questions"), "live_help", "insights_unanswered", "review.view_item"),
            table(_("Review queue"), "rate_review", "review.item"),
            Page(_("Playground"), "science", "releases_release_playground", "releases.view_release"),
            Page(_("Publish"), "rocket_launch", "releases_release_publish", "releases.view_release"),
        ],
    ),
    (
        _("Safety"),
        True,
        [
            table(_("Stop topics"), "front_hand", "routing.stoptopic"),
            table(_("Limits"), "speed", "policies.limits"),
            table(_("Deal limits"), "payments", "policies.deallimit"),
            table(_("Signals"), "emergency", "routing.signal"),
            table(_("Closed topics"), "block", "routing.closedtopic"),
            table(_("Live switches"), "pause_circle", "routing.switches"),
        ],
    ),
    (
        _("Dialogue"),
        True,
        [
            table(_("Condition tables"), "rule", "routing.conditiontable"),
            table(_("Questions"), "quiz", "routing.question"),
            table(_("Operations"), "published_with_changes", "routing.operation"),
            table(_("Kinds of record"), "category", "records.recordkind"),
            table(_("Standard phrases"), "chat", "policies.phrase"),
            table(_("Personas"), "theater_comedy", "policies.persona"),
            table(_("Model's drafts"), "edit_note", "voice.draft"),
            table(_("Saved replies"), "quickreply", "desk.savedreply"),
        ],
    ),
    (
        _("Quality"),
        True,
        [
            Page(_("Self-test"), "rule_folder", "insights_self_test", "insights.view_tally"),
            Page(_("Import past chats"), "upload_file", "review_import", "review.add_chatimport"),
            Page(_("Topic report"), "query_stats", "review_engine", "review.view_item"),
            table(_("Ways to ask"), "psychology_alt", "teaching.waytoask"),
            table(_("Learned examples"), "school", "routing.learnedexample"),
            table(_("Scenarios"), "checklist", "releases.scenario"),
            table(_("Test runs"), "task_alt", "releases.run"),
            table(_("Releases"), "history", "releases.release"),
        ],
    ),
    (
        _("Records"),
        True,
        [
            table(_("Orders"), "local_shipping", "catalogue.order"),
            table(_("Other records"), "event_note", "catalogue.record"),
            table(_("Products"), "inventory_2", "catalogue.product"),
            table(_("Messages"), "sms", "conversations.message"),
            table(_("Events"), "flag", "conversations.event"),
            table(_("Tickets"), "confirmation_number", "conversations.ticket"),
            table(_("Sent alerts and mail"), "outbox", "alerts.delivery"),
        ],
    ),
    (
        _("Privacy"),
        True,
        [
            Page(
                _("Export or erase a customer"),
                "person_remove",
                "privacy_customerdata_changelist",
                "privacy.export_customer",
            ),
            table(_("Retention"), "auto_delete", "privacy.retention"),
            table(_("Audit log"), "history_edu", "privacy.auditentry"),
        ],
    ),
    (
        _("Settings"),
        True,
        [
            table(_("Business details"), "storefront", "policies.business"),
            table(_("Teams and hours"), "groups", "policies.team"),
            table(_("Holidays"), "event_busy", "policies.holiday"),
            table(_("Languages"), "translate", "policies.language"),
            table(_("Your websites"), "language", "widget.website"),
            table(_("Customers' channels"), "hub", "channels.connection"),
            table(_("Alert channels"), "notifications", "alerts.channel"),
            table(_("Language model"), "neurology", "provider.provider"),
            table(_("Live connections"), "cable", "catalogue.connector"),
            table(_("Operations' calls"), "send", "proposals.call"),
            table(_("Webhooks"), "webhook", "alerts.webhook"),
            table(_("API keys"), "key", "catalogue.apikey"),
            Page(_("Export, import and packs"), "swap_vert", "routing_transfer", "routing.view_route"),
            table(_("Server health"), "monitor_heart", "operations.heartbeat"),
            table(_("Staff"), "person", "auth.user"),
            table(_("Roles"), "badge", "auth.group"),
            table(_("Sign-in rules"), "lock", "second_factor.signinpolicy"),
            table(_("Authenticator apps"), "devices", "second_factor.authenticator"),
        ],
    ),
]


def navigation(request: HttpRequest) -> list[dict[str, Any]]:
    links = {
        page.url_name: reverse(f"admin:{page.url_name}")
        for _title, _is_folded, pages in SECTIONS
        for page in pages
        if not page.permission or request.user.has_perm(page.permission)
    }
    # Some pages live under another's address, so the longest match is the open one.
    opened = max(filter(request.path.startswith, links.values()), key=len, default="")
    sections = []
    for title, is_folded, pages in SECTIONS:
        items = [
            {"title": page.title, "icon": page.icon, "link": link, "active": link == opened}
            for page in pages
            if (link := links.get(page.url_name))
        ]
        if items:
            sections.append({"title": title, "collapsible": is_folded, "items": items})
    return sections


def account_links(request: HttpRequest) -> list[dict[str, Any]]:
    return [
        {"title": _("Change password"), "link": reverse("admin:password_change")},
        {"title": _("Second factor"), "link": reverse("admin:second_factor")},
    ]
