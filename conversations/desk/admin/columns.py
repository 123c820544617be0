"""Columns that several journals show."""

from typing import Any

from django.contrib import admin
from django.utils import formats, timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from conversations.desk.titles import topic_title


@admin.display(description=_("time"))
def when(row: Any) -> str:
    return formats.date_format(timezone.localtime(row.created_at), "j\u00a0M\u00a0Y,\u00a0H:i")


@admin.display(description=_("topic"))
def topic_name(row: Any) -> str:
    return topic_title(row.book, row.topic)


def excerpt(text: str | None) -> str:
    return Truncator(text or "").chars(120)
