from typing import Any

from django.contrib import admin
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from conversations.desk.models import SavedReply
from conversations.desk.saved_replies import OPERATOR_NAME
from routing.admin.cells import preview
from routing.forms.base import RulebookForm
from routing.rulebook.slots import COMMON_SLOTS
from routing.store import published_book


class SavedReplyForm(RulebookForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, book=published_book(), **kwargs)

    def code_slots(self) -> tuple[str, ...]:
        return (OPERATOR_NAME, *COMMON_SLOTS)


@admin.register(SavedReply)
class SavedReplyAdmin(ModelAdmin):
    form = SavedReplyForm
    fields = ["title", "wording"]
    list_display = ["title", "text"]

    class Media:
        css = {"all": ["routing/rules.css"]}
        js = ["routing/slots.js"]

    @admin.display(description=_("text"))
    def text(self, reply: SavedReply) -> str:
        return preview(reply.wording)
