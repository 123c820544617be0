from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from routing.admin.base import RuleAdmin
from routing.admin.cells import preview
from routing.forms.rules import OperationForm
from routing.models import Operation


@admin.register(Operation)
class OperationAdmin(RuleAdmin):
    form = OperationForm
    intro = _(
        "What the bot may propose: to cancel, to change an address, to move a booking. The customer "
        "confirms, an operator approves, and only then does it run. Name it in a row of the routing table, "
        "and give it a call to your system under “Operations' calls”."
    )
    fieldsets = [
        (None, {"fields": ["title", "arguments", "condition_table", "key"]}),
        (_("What the bot says"), {"fields": ["button", "wording", "result"]}),
        (_("What the bot does"), {"fields": ["sets", "moves_money", "needs_approval"]}),
    ]
    list_display = ["title", "proposes", "needs_approval"]

    @admin.display(description=_("proposal"))
    def proposes(self, operation: Operation) -> str:
        return preview(operation.wording)
