"""Slots: how they are written and filled, and the ones that code supplies."""

import re
from collections.abc import Collection, Mapping

from language.words import sentences

SLOT = re.compile(r"\{\{\s*([A-Z][A-Z0-9_]*)\s*\}\}")
ALTERNATIVES = re.compile(r"^\s*---\s*$", re.MULTILINE)

# Any wording may name these, besides the facts.
COMMON_SLOTS = ("BUSINESS_NAME", "PROMOTIONS")

RECORD_SLOTS = ("RECORD_NUMBER", "RECORD_ITEMS", "RECORD_STAGE", "RECORD_DETAILS")

# The standard phrases that every rulebook holds, each with the slots of its own.
PHRASES: dict[str, tuple[str, ...]] = {
    "greeting": (),
    "ask_choice": (),
    "nearest": (),
    "ask_again": (),
    "protest_choice": (),
    "protest_ask_again": (),
    "remark": (),
    "in_general": (),
    "tried_in_vain": (),
    "excerpt": ("ARTICLE",),
    "nothing_more": (),
    "see_neighbours": (),
    "choice_other": (),
    "choice_person": (),
    "choice_danger": (),
    "choice_all_clear": (),
    "caution": (),
    "caution_no_offers": (),
    "all_clear": (),
    "danger_passed_on": (),
    "danger_waiting": (),
    "busy": (),
    "slow_down": (),
    "cannot_read": (),
    "write_privately": (),
    "choices_in_text": (),
    "share_phone": (),
    "phone_not_own": (),
    "ask_rating": (),
    "rating_saved": (),
    "acknowledged": (),
    "dont_know": (),
    "already_answered": (),
    "other_language": ("LANGUAGES",),
    "danger_self_harm": (),
    "danger_violence": (),
    "handoff": (),
    "handoff_distress": (),
    "handoff_repeated": (),
    "handoff_attempts": (),
    "handoff_large_deal": (),
    "handoff_lookup_failed": (),
    "handoff_out_of_hours": ("WHEN",),
    "ask_email": (),
    "email_saved": ("EMAIL",),
    "still_waiting": (),
    "discount_allowed": ("MAX_DISCOUNT",),
    "record_ask_both": (),
    "record_ask_number": (),
    "record_ask_contact": (),
    "record_sign_in": (),
    "record_not_found": (),
    "record_not_at_address": (),
    "ask_all": (),
    "record_locked": (),
    "record_choose": (),
    "record_status": RECORD_SLOTS,
    "in_time_yes": ("DAY",),
    "in_time_no": ("DAY",),
    "in_time_maybe": ("DAY",),
    "request_open": ("TICKET_NUMBER",),
    "request_resolved": ("TICKET_NUMBER",),
    "request_ask_contact": (),
    "request_not_found": (),
    "also_asked": (),
    "operation_confirm": ("PROPOSAL",),
    "operation_yes": (),
    "operation_no": (),
    "operation_all_items": (),
    "operation_add_item": (),
    "operation_one_at_a_time": (),
    "operation_no_choice": (),
    "operation_awaits_approval": ("TICKET_NUMBER",),
    "operation_under_way": (),
    "operation_withdrawn": (),
    "operation_declined": (),
    "operation_failed": (),
    "operation_unknown": (),
    "merit_cheaper": (),
    "merit_dearer": (),
    "merit_lighter": (),
    "merit_heavier": (),
    "merit_longer_lasting": (),
    "merit_more_powerful": (),
    "merit_roomier": (),
    "merit_quieter": (),
    "product_one": ("PRODUCT",),
    "product_many": ("PRODUCTS", "PRODUCT_NAME", "PRODUCT_MERIT"),
    "product_attribute": ("PRODUCT_NAME", "ATTRIBUTE", "VALUE"),
    "product_instead": ("PRODUCTS",),
    "product_other_variants": ("PRODUCTS",),
    "product_none": (),
    "product_nothing_more": ("PRODUCTS",),
    "product_over_budget": ("PRODUCTS",),
    "product_in_stock": (),
    "product_out_of_stock": (),
    "article": ("ARTICLE",),
    "check_my_case": (),
    "verdict_lead_in": (),
    "verdict_needs_answer": (),
    "verdict_on_word": (),
    "verdict_same": (),
    "verdict_not_applicable": (),
    "verdict_on_category": ("CATEGORY",),
    "skip": (),
    "intake_ask_contact": (),
    "intake_resume": (),
    "intake_dropped": (),
    "ticket_created": ("TICKET_NUMBER", "WHEN", "ORDER_NUMBER"),
    "ticket_exists": ("TICKET_NUMBER",),
    "ticket_reopened": ("TICKET_NUMBER", "WHEN"),
    "ticket_due": ("TICKET_NUMBER", "WHEN"),
}


def argument_slots(arguments: Collection[str]) -> tuple[str, ...]:
    """Those of an operation's wordings."""
    return ("RECORD_NUMBER", "RECORD_ITEMS", "ITEMS_PRICE", "NEW_PRICE", *map(slot_for, arguments))


def slots_in(wording: str) -> list[str]:
    return SLOT.findall(wording)


def alternatives(wording: str) -> list[str]:
    return [stripped for text in ALTERNATIVES.split(wording) if (stripped := text.strip())]


def sentences_of(wording: str) -> list[str]:
    return sentences(wording)


def fill_without(wording: str, values: Mapping[str, str], left_out: Collection[str]) -> str:
    """Empty if nothing else is left."""
    return re.sub(" {2,}", " ", fill(wording, {**values, **dict.fromkeys(left_out, "")})).strip()


def fill(wording: str, values: Mapping[str, str]) -> str:
    """One pass, so that a value which looks like a slot stays text."""
    return SLOT.sub(lambda match: values[match[1]], wording)


def slot_for(topic: str) -> str:
    """The slot that stands for the whole answer on this topic."""
    return re.sub(r"[^A-Z0-9]+", "_", topic.upper()).lstrip("0123456789_") or "ANSWER"
