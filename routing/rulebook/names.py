"""Rules as staff know them."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from policies.models.base import in_staff_language, staff_title
from routing.models.topics import SIGNALS
from routing.rulebook.draft import SECTIONS
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, SignalKey


def title_of(book: Rulebook, section: str, key: str) -> str:
    """The key itself where the rule has no title, or is gone."""
    if section == "signals":
        return str(SIGNALS[SignalKey(key)])
    title = getattr(getattr(book, section).get(key), "title", "")
    return (in_staff_language(title) if isinstance(title, dict) else staff_title(title)) or key


def topic_choices(book: Rulebook) -> list[tuple[str, str]]:
    return sorted(((key, title_of(book, "topics", key)) for key in book.topics), key=lambda choice: choice[1])


def rule_name(book: Rulebook, rule: RuleRef) -> str:
    """Such as: Fact “Return policy”."""
    options = SECTIONS[rule.section]._meta
    if not rule.key:
        return capfirst(str(options.verbose_name_plural))
    title = title_of(book, rule.section, rule.key)
    return _("%(kind)s “%(title)s”") % {"kind": capfirst(str(options.verbose_name)), "title": title}
