"""Starter packs: folders of YAML files, each a part of one rulebook, laid over the shared base."""

from pathlib import Path
from typing import Any

import yaml

from routing.rulebook.schema import Rulebook

PACKS_DIR = Path(__file__).parent
BASE = "base"
# Beside the rules, a pack may hold these files for other parts of the product.
NOT_RULES = {"scenarios.yaml", "demo.yaml"}


def pack_names() -> list[str]:
    return sorted(path.parent.name for path in PACKS_DIR.glob("*/business.yaml"))


def load_pack(name: str) -> Rulebook:
    merged: dict[str, Any] = {}
    for layer in dict.fromkeys([BASE, name]):
        for path in sorted((PACKS_DIR / layer).rglob("*.yaml")):
            if path.name not in NOT_RULES:
                _merge(merged, _read(path))
    return Rulebook.model_validate(merged)


def pack_file(name: str, file_name: str) -> dict[str, Any]:
    """One of `NOT_RULES`, laid over the base's file of that name."""
    merged: dict[str, Any] = {}
    for layer in dict.fromkeys([BASE, name]):
        if (path := PACKS_DIR / layer / file_name).exists():
            _merge(merged, _read(path))
    return merged


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def _merge(into: dict[str, Any], layer: dict[str, Any]) -> None:
    """Later layers replace values, add to examples, and remove an entry by giving it as `false`."""
    for key, value in layer.items():
        if isinstance(into.get(key), dict) and isinstance(value, dict):
            _merge(into[key], value)
        elif isinstance(into.get(key), dict) and value is False:
            del into[key]
        elif key == "examples" and key in into:
            into[key] = f"{into[key].rstrip()}\n{value}"
        else:
            into[key] = value
