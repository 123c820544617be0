from policies.models.business import Business, Holiday, Language, Team
from policies.models.limits import DealLimit, Limits
from policies.models.speech import Fact, Persona, Phrase

__all__ = [
    "Business",
    "DealLimit",
    "Fact",
    "Holiday",
    "Language",
    "Limits",
    "Persona",
    "Phrase",
    "Team",
]
