"""`{{ book|team_title:key }}` and its like."""

from django import template
from django.contrib.auth.models import User
from django.utils.html import format_html

from conversations.channels.adapter import channel_titles
from conversations.desk import titles

register = template.Library()
register.filter(titles.team_title)
register.filter(titles.topic_title)
register.filter(titles.event_detail)


@register.filter
def staff_name(user: User | None) -> str:
    return (user.get_full_name() or user.get_username()) if user else ""


@register.filter
def pairs(mapping: dict[str, str]) -> list[tuple[str, str]]:
    """A template's `mapping.items` would give the answer to a question called "items"."""
    return list(mapping.items())


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<span class="material-symbols-outlined" aria-hidden="true">{}</span>', name)


@register.filter
def channel_title(channel: str) -> object:
    return channel_titles().get(channel, channel)
