"""A customer's exact words as a scenario."""

from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from conversations.models import Message
from language.masking import mask_personal
from policies.audit import Actor, audit
from releases.models import Scenario
from releases.scenarios.schema import MAX_TURNS, ScenarioSpec, TurnSpec
from releases.scenarios.store import save_scenarios
from routing.tools.run import known_details
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

# Stands for a signed-in customer, without naming the real one.
STAND_IN = "example-customer"


@transaction.atomic
def add_to_regression_set(user: Actor, message: Message, expected: TurnSpec) -> Scenario:
    """The customer's words up to this message, masked; the last turn must meet `expected`."""
    if existing := Scenario.objects.filter(message=message).first():
        return existing
    conversation = message.conversation
    known = known_details(conversation.customer, conversation.state.order.number)
    asked = conversation.messages.filter(author=Message.Author.CUSTOMER, pk__lte=message.pk)
    turns = [
        (expected if said == message else TurnSpec()).model_copy(
            update={"say": mask_personal(said.text, known)[:MAX_TEXT_LENGTH], "photo": bool(said.photo)}
        )
        for said in reversed(asked.order_by("-pk")[:MAX_TURNS])
    ]
    spec = ScenarioSpec(
        title=Truncator(" ".join(turns[-1].say.split())).chars(80),
        customer=Customer(
            sub=STAND_IN if conversation.customer_sub else "", groups=conversation.customer_groups
        ),
        turns=tuple(turns),
    )
    scenario = Scenario(conversation=conversation, message=message, title=_("A photo"))
    save_scenarios([(scenario, spec)])
    audit(user, scenario, _("Added a customer's words to the regression set."))
    return scenario
