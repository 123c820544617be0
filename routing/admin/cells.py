"""Small pieces of the rules' lists and pages."""

from django.utils.html import format_html
from django.utils.text import Truncator
from django_stubs_ext import StrOrPromise

from policies.models.base import in_staff_language
from policies.schema import Texts
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.names import rule_name
from routing.rulebook.refs import RuleRef
from routing.rulebook.slots import alternatives


def preview(texts: Texts) -> str:
    return Truncator(next(iter(alternatives(in_staff_language(texts))), "")).words(18)


def mark(label: StrOrPromise, colour: str = "") -> str:
    return format_html('<span class="rules-mark rules-{}">{}</span>', colour or "grey", label)


def links_to(rules: list[RuleRef]) -> list[str]:
    book = draft_book()
    return [
        format_html('<a class="text-link" href="{}">{}</a>', rule_url(rule), rule_name(book, rule))
        for rule in rules
    ]
