"""The admin's index page: the demo warning, the checklist, the way to the desk and the dashboard."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from conversations.channels.web.widget.embedding import snippet_context
from conversations.insights.dashboard import dashboard
from routing.rulebook.draft import draft_book
from routing.store import published_book
from routing.tools.demo import has_demo_data
from supportbot.onboarding.demo import holds_demo
from supportbot.onboarding.models import Checklist
from supportbot.onboarding.steps import steps


def index_context(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """The theme's DASHBOARD_CALLBACK."""
    context |= {"title": _("Overview"), "is_demo_live": holds_demo(published_book()) or has_demo_data()}
    if request.user.has_perm("policies.change_business"):
        context |= _checklist(request)
    return context | dashboard(request)


def _checklist(request: HttpRequest) -> dict[str, Any]:
    if Checklist.load().is_dismissed:
        return {"is_checklist_hidden": True}
    listed = steps(draft_book(), published_book())
    if all(step.is_done for step in listed):
        return {}
    return {
        "steps": [(step, request.user.has_perm(step.permission)) for step in listed],
        "steps_done": sum(step.is_done for step in listed),
        **snippet_context(),
    }
