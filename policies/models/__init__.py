from policies.models.business import Business, Holiday, Language, ProposedTranslation, Team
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
    "ProposedTranslation",
    "Team",
]
