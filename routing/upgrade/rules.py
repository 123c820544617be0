"""One rulebook brought up to the pack that ships now."""

from typing import Any

from routing.packs import BASE, load_pack, pack_name, pack_names, pack_version
from routing.packs.orders import with_orders
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, Tool
from routing.rulebook.slots import PHRASES
from routing.rulebook.validation import problems
from routing.rulebook.walk import exists, rules_in, users_of
from routing.upgrade.baselines import baseline_of, remember
from routing.upgrade.merge import in_languages, merge

Content = dict[str, Any]


def is_up_to_date(book: Rulebook) -> bool:
    return pack_name(book) in pack_names() and book.pack == pack_version(pack_name(book))


def upgraded(book: Rulebook) -> Rulebook:
    """Every rulebook that may be older than this code goes through here: stored, rolled back or imported."""
    if is_up_to_date(book):
        return book
    baseline = baseline_of(book)
    name = baseline.name if baseline else pack_name(book)
    shipped = load_pack(name if name in pack_names() else BASE)
    remember(shipped)
    old_pack = baseline.book if baseline else _without_missing_parts(shipped, book)
    old, new = (in_languages(_content(pack), book.languages) for pack in (old_pack, shipped))
    own = _content(book)
    if not is_untouched_demo(book, old_pack):
        _leave_out_inventions(old, new, own)
    merged = merge(old, new, own) | {"languages": own["languages"], "pack": shipped.pack}
    kept = _with_orders_in_use(Rulebook.model_validate(merged), book)
    return _without_clashes(book, _with_facts_for_phrases(kept, shipped))


def is_untouched_demo(book: Rulebook, pack: Rulebook) -> bool:
    return book.business.name == pack.business.name and all(
        key in book.facts and book.facts[key].text == fact.text
        for key, fact in pack.facts.items()
        if fact.is_demo
    )


def _content(book: Rulebook) -> Content:
    return book.model_dump(mode="json")


def _without_missing_parts(shipped: Rulebook, book: Rulebook) -> Rulebook:
    """Stands in for an unknown baseline, so that the book gains only the phrases and signals it lacks."""
    held = {
        section: {
            key: rule for key, rule in getattr(shipped, section).items() if key in getattr(book, section)
        }
        for section in ("phrases", "signals")
    }
    return shipped.model_copy(update=held)


def _leave_out_inventions(old: Content, new: Content, own: Content) -> None:
    """A real business must never start to state a policy that a pack made up."""
    for key, fact in new["facts"].items():
        if fact["is_demo"]:
            blank = dict.fromkeys(own["languages"], "")
            fact["text"] = old["facts"][key]["text"] if key in old["facts"] else blank
    new["operations"] = {key: each for key, each in new["operations"].items() if key in old["operations"]}
    for route in new["routes"].values():
        route["operation"] = route["operation"] if route["operation"] in new["operations"] else None
    # A table may be worded anew, but not decide anew.
    tables = new["condition_tables"]
    new["condition_tables"] = {
        key: tables[key] if _cases(tables[key]) == _cases(table) else table
        for key, table in old["condition_tables"].items()
        if key in tables
    }


def _cases(table: Content) -> list[Content]:
    return [row["when"] for row in table["rows"]]


def _with_orders_in_use(merged: Rulebook, own: Rulebook) -> Rulebook:
    """Every pack of the first release could look up orders. Rules that did so keep them."""
    looks_up = any(Tool.ORDER_STATUS in route.tools for route in own.routes.values())
    return with_orders(merged) if looks_up and not own.record_kinds else merged


def _with_facts_for_phrases(book: Rulebook, shipped: Rulebook) -> Rulebook:
    """No phrase may be left out, so a deleted fact that one names comes back, as a blank to fill in."""
    blank = {"text": dict.fromkeys(book.languages, ""), "examples": "", "is_demo": True}
    needed = {
        key: fact.model_copy(update=blank)
        for key, fact in shipped.facts.items()
        if key not in book.facts
        if any(user.section == "phrases" for user in users_of(book, RuleRef(section="facts", key=key)))
    }
    return book.model_copy(update={"facts": book.facts | needed})


def _without_clashes(own: Rulebook, merged: Rulebook) -> Rulebook:
    """Undoes each change that staff's rules cannot take, such as a new row for a team that they deleted."""
    known = set(problems(own))
    while True:
        before, after = dict(rules_in(own)), dict(rules_in(merged))
        changed = {rule for rule in before | after if before.get(rule) != after.get(rule)}
        at_fault = {problem.rule for problem in problems(merged) if problem.blocking and problem not in known}
        still_used = {rule for rule in before.keys() - after.keys() if users_of(merged, rule)}
        linked = {user for rule in at_fault - changed for user in users_of(own, rule)}
        undone = still_used or {
            rule
            for rule in (at_fault | linked) & changed
            if rule in before or not (rule.section == "phrases" and rule.key in PHRASES)
        }
        if not undone:
            return merged
        for rule in undone:
            merged = _with_rule_of(own, merged, rule)


def _with_rule_of(source: Rulebook, book: Rulebook, rule: RuleRef) -> Rulebook:
    section = getattr(source, rule.section)
    if rule.key:
        kept = {key: value for key, value in getattr(book, rule.section).items() if key != rule.key}
        section = (
            getattr(book, rule.section) | {rule.key: section[rule.key]} if exists(source, rule) else kept
        )
    return book.model_copy(update={rule.section: section})
