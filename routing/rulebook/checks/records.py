"""What the rules take from records exists."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import OrderField, Rulebook, Tool


def check(book: Rulebook) -> Iterator[Fault]:
    fields = {field.key for kind in book.record_kinds.values() for field in kind.fields}
    for key, question in book.questions.items():
        if question.order_field and question.order_field not in {*OrderField, *fields}:
            text = _("No kind of record has the field “%(field)s”.") % {"field": question.order_field}
            yield Fault("questions", key, text)
    for key, route in book.routes.items():
        if Tool.ORDER_STATUS in route.tools and not book.record_kinds:
            text = _("It looks up records, so add orders or another kind under “Kinds of record”.")
            yield Fault("routes", key, text, blocking=False)
    for key, kind in book.record_kinds.items():
        if not kind.stages:
            yield Fault("record_kinds", key, _("Add at least one stage."))
