"""Starter packs: folders of YAML files, each a part of one rulebook, laid over the shared base."""

from hashlib import blake2b
from pathlib import Path
from typing import Any

import yaml

from routing.rulebook.schema import Rulebook

PACKS_DIR = Path(__file__).parent
BASE = "base"
PACK_LANGUAGES = frozenset({"en", "ru"})
# Beside the rules, a pack may hold these files for other parts of the product.
NOT_RULES = {"scenarios.yaml", "demo.yaml"}


def pack_names() -> list[str]:
    return sorted(path.parent.name for path in PACKS_DIR.glob("*/business.yaml"))


def load_pack(name: str) -> Rulebook:
    merged: dict[str, Any] = {}
    for path in _files(name):
        if path.name not in NOT_RULES:
            _merge(merged, _read(path))
    return Rulebook.model_validate(merged | {"pack": pack_version(name)})


def pack_version(name: str) -> str:
    """Such as shop@3fa9c2d1e0b4. It changes with any of the pack's files."""
    content = b"".join(path.read_bytes() for path in _files(name))
    return f"{name}@{blake2b(content, digest_size=6).hexdigest()}"


def pack_name(book: Rulebook) -> str:
    return book.pack.partition("@")[0]


def pack_file(name: str, file_name: str) -> dict[str, Any]:
    """One of `NOT_RULES`, laid over the base's file of that name."""
    merged: dict[str, Any] = {}
    for layer in dict.fromkeys([BASE, name]):
        if (path := PACKS_DIR / layer / file_name).exists():
            _merge(merged, _read(path))
    return merged


def _files(name: str) -> list[Path]:
    layers = dict.fromkeys([BASE, name])
    return [path for layer in layers for path in sorted((PACKS_DIR / layer).rglob("*.yaml"))]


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
