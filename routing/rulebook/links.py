from django.contrib.admin.utils import quote
from django.urls import reverse

from policies.models.base import Singleton
from routing.rulebook.draft import SECTIONS
from routing.rulebook.refs import RuleRef


def rule_url(rule: RuleRef) -> str:
    """The page that edits the rule; with no key, its section's list. Costs no query."""
    model = SECTIONS[rule.section]
    page = f"admin:{model._meta.app_label}_{model._meta.model_name}"
    if not rule.key or issubclass(model, Singleton):
        return reverse(f"{page}_changelist")
    return reverse(f"{page}_change", args=[quote(rule.key)])
