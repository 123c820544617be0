"""A three-way merge of plain data: what a pack shipped then, what it ships now, and what staff have."""

from collections.abc import Collection
from typing import Any

from policies.schema import lines
from routing.packs.languages import shipped_texts
from routing.rulebook.diff import ONE_TO_A_LINE

# Stands for a key that one side lacks.
ABSENT: Any = object()
# Every pack is written in this language. Its text stands in where no translation ships.
STAND_IN_LANGUAGE = "en"


def merge(old: Any, new: Any, own: Any, name: str = "") -> Any:
    """`own` with the changes from `old` to `new`. Where both sides changed one value, `own` wins."""
    if own == old:
        return new
    if new == old or ABSENT in (old, new, own):
        return own
    if all(isinstance(side, dict) for side in (old, new, own)):
        return _merge_dicts(old, new, own)
    if name in ONE_TO_A_LINE:
        return "\n".join(_merge_dicts(*(dict.fromkeys(lines(side)) for side in (old, new, own))))
    parts = [_by_identity(side) for side in (old, new, own)]
    return list(_merge_dicts(*parts).values()) if all(parts) else own


def in_languages(value: Any, languages: Collection[str]) -> Any:
    """A pack's content with each text in exactly these languages."""
    if isinstance(value, list):
        return [in_languages(item, languages) for item in value]
    if not isinstance(value, dict):
        return value
    if isinstance(stand_in := value.get(STAND_IN_LANGUAGE), str):
        return {code: value.get(code, shipped_texts(code).get(stand_in, stand_in)) for code in languages}
    return {key: in_languages(item, languages) for key, item in value.items()}


def _merge_dicts(old: dict[Any, Any], new: dict[Any, Any], own: dict[Any, Any]) -> dict[Any, Any]:
    keys = new | own if list(own) == list(old) else own | new
    merged = {
        key: merge(old.get(key, ABSENT), new.get(key, ABSENT), own.get(key, ABSENT), key) for key in keys
    }
    return {key: value for key, value in merged.items() if value is not ABSENT}


def _by_identity(value: Any) -> dict[str, Any]:
    """A question's options by key, or a table's cases by condition. Empty for any other value."""
    if not isinstance(value, list) or not all(isinstance(part, dict) for part in value):
        return {}
    parts = {part.get("key") or str(sorted(part.get("when", {}).items())): part for part in value}
    return parts if len(parts) == len(value) else {}
