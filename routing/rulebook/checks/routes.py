"""The routing table gives one answer to every message."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from policies.schema import Harm
from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Rulebook, Tool


def check(book: Rulebook) -> Iterator[Fault]:
    first: dict[object, str] = {}
    for key, route in book.routes.items():
        twin = first.setdefault((route.topic, route.emotion, route.harm), key)
        if twin != key:
            text = _("“%(other)s” has the same topic, emotion and harm. Change or delete one of the two.")
            yield Fault("routes", key, text % {"other": book.routes[twin].title})
        if route.intake and Tool.CREATE_TICKET not in route.tools:
            yield Fault("routes", key, _("Allow the tool “Create a ticket”, or remove the questions."))
        if route.harm is Harm.NONE and route.topic is None:
            text = _("A row that names a harm beats every topic's own row. Set its harm to “Any”.")
            yield Fault("routes", key, text)
    for topic in book.topics:
        if (topic, None, None) not in first and (topic, None, Harm.NONE) not in first:
            text = _("Add a row to the routing table for this topic, with any emotion and any harm.")
            yield Fault("topics", topic, text)
