"""A pydantic model as a strict JSON schema, and back from a model's answer."""

from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Form = TypeVar("Form", bound=BaseModel)

# They cost tokens on every call, and strict mode allows no defaults.
_LEFT_OUT = ("title", "description", "default", "$defs", "$ref")


@lru_cache(maxsize=16)
def strict_schema(form: type[BaseModel]) -> dict[str, Any]:
    schema = form.model_json_schema()
    return _strict(schema, schema.get("$defs", {}))


def read_form(form: type[Form], answer: str) -> Form | None:
    """Sees past a code fence, or a sentence around the JSON."""
    try:
        return form.model_validate_json(answer[answer.find("{") : answer.rfind("}") + 1])
    except ValidationError:
        return None


def _strict(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    referred = definitions.get(node.get("$ref", "").rpartition("/")[2], {})
    node = {key: value for key, value in (referred | node).items() if key not in _LEFT_OUT}
    if "items" in node:
        node["items"] = _strict(node["items"], definitions)
    if "anyOf" in node:
        node["anyOf"] = [_strict(option, definitions) for option in node["anyOf"]]
    if "properties" in node:
        fields = {name: _strict(field, definitions) for name, field in node["properties"].items()}
        node |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    return node
