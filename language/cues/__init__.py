"""Turns of phrase that show how a message hangs on the ones before it. They name no subject."""

from language.cues.asks import (
    adds,
    asks_price_first,
    asks_price_or_stock,
    asks_when,
    asks_which,
)
from language.cues.questions import (
    asks_openly,
    is_bare_question,
    is_elliptical,
    is_question,
    refers_back,
    supposes,
)
from language.cues.replies import (
    only_fillers,
    only_gives_details,
    only_states_a_wish,
    says_only,
    speaks_of_photo,
    without_doubts,
    without_talk_of_photo,
)
from language.cues.things import names_another, says_what_it_is, speaks_of_own, without_what_it_is_for

__all__ = [
    "adds",
    "asks_openly",
    "asks_price_first",
    "asks_price_or_stock",
    "asks_when",
    "asks_which",
    "is_bare_question",
    "is_elliptical",
    "is_question",
    "names_another",
    "only_fillers",
    "only_gives_details",
    "only_states_a_wish",
    "refers_back",
    "says_only",
    "says_what_it_is",
    "speaks_of_own",
    "speaks_of_photo",
    "supposes",
    "without_doubts",
    "without_talk_of_photo",
    "without_what_it_is_for",
]
