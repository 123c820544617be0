from enum import StrEnum


class Fault(StrEnum):
    """Why a draft is refused."""

    FIGURE = "figure"
    CONTACT = "contact"
    SLOT_UNKNOWN = "slot_unknown"
    SLOT_MISSING = "slot_missing"
    SLOT_REPEATED = "slot_repeated"
    SLOT_MALFORMED = "slot_malformed"
    SLOT_MISPLACED = "slot_misplaced"
    EMPTY = "empty"
    TOO_LONG = "too_long"
    MARKUP = "markup"
    HIDDEN_CHARACTERS = "hidden_characters"
    WRONG_LANGUAGE = "wrong_language"
    UNCHECKED_LANGUAGE = "unchecked_language"
    TIME_PROMISE = "time_promise"
    CONCESSION = "concession"
    CLAIMED_ACTION = "claimed_action"
    ADDED_RULE = "added_rule"
    LEAK = "leak"
    RUDENESS = "rudeness"
    # Words that are not known courtesy, and that fit none of the names above.
    NOT_COURTESY = "not_courtesy"
