from django.db import transaction
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.models import Fact
from policies.models.base import in_staff_language
from policies.schema import Texts
from routing.models import Route, Topic
from routing.rulebook.keys import key_from
from routing.rulebook.schema import VoiceMode
from routing.rulebook.slots import SLOT
from routing.rulebook.walk import RESERVED_SLOTS

# Stands for the new fact in a wording, since staff do not know its slot name yet.
ANSWER_SLOT = "ANSWER"


@transaction.atomic
def add_answer(user: Actor, title: Texts, examples: str, answer: Texts, wording: Texts) -> Route:
    """Add a topic, the fact that answers it, and the row that joins the two, to the draft."""
    taken = {key.lower() for key in (ANSWER_SLOT, *RESERVED_SLOTS)}
    for model in (Topic, Fact, Route):
        taken.update(key.lower() for key in model.objects.values_list("key", flat=True))
    name = in_staff_language(title)
    key = key_from(title.get("en", name), taken)
    slot = "{{" + key.upper() + "}}"

    def worded(language: str) -> str:
        return SLOT.sub(
            lambda found: slot if found[1] == ANSWER_SLOT else found[0], wording.get(language, slot)
        )

    topic = Topic.objects.create(key=key, title=title, examples=examples)
    fact = Fact.objects.create(key=key.upper(), title=name, text=answer)
    route = Route.objects.create(
        key=key,
        title=name,
        topic=topic,
        wording={language: worded(language) for language in answer},
        voice_mode=VoiceMode.APPROVED if wording else VoiceMode.SEALED,
    )
    for rule in (topic, fact, route):
        audit(user, rule, _("Added with an answer."))
    return route
