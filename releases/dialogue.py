"""A dialogue with the real pipeline that journals and alerts nothing."""

import logging

from django.utils import timezone

from policies.schema import Frozen
from routing.effects import Effects
from routing.pipeline import respond
from routing.provider.usage import Allowance
from routing.state import DialogueState, Live, Status
from routing.store import Rules
from routing.tools.types import Customer

logger = logging.getLogger(__name__)


class Trial(Frozen):
    """Where a trial dialogue stands. It tries the rules alone: the pause and closed topics do not apply."""

    customer: Customer = Customer()
    state: DialogueState = DialogueState()
    handed_over: bool = False
    team: str = ""
    turns: int = 0

    def say(
        self, rules: Rules, text: str, photo: bool = False, allowance: Allowance | None = None
    ) -> tuple[Effects | None, "Trial"]:
        """The effects are None if the pipeline failed, as it may on a draft that is not fit to publish."""
        live = Live(
            now=timezone.now(),
            status=Status.WAITING if self.handed_over else Status.BOT,
            customer=self.customer,
            has_photo=photo,
            ticket_number=self.turns + 1,
        )
        try:
            effects = respond(rules, text, self.state, live, allowance)
        except Exception:
            logger.exception("The pipeline failed in a trial")
            return None, self
        return effects, Trial(
            customer=self.customer,
            state=effects.state,
            handed_over=self.handed_over or effects.handoff is not None,
            team=called.team if (called := effects.handoff or effects.ticket) else self.team,
            turns=self.turns + 1,
        )
