"""The whole rulebook as one YAML file, and back."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import pydantic
import yaml
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.utils.translation import gettext as _

from policies.models.base import TextsField
from routing.rulebook.checks.structure import dangling
from routing.rulebook.draft import Place, rows_of
from routing.rulebook.schema import Rulebook

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 10
# A value takes a hundred times its bytes in memory.
MAX_VALUES = 250_000
FAULTS_SHOWN = 20


class BadRules(ValueError):
    def __init__(self, *faults: str) -> None:
        self.faults = faults[:FAULTS_SHOWN]
        super().__init__("\n".join(self.faults))


def to_yaml(book: Rulebook) -> str:
    """Defaults are left out and lines are never wrapped, so that an edit is a small diff."""
    content = {"format": book.format, **book.model_dump(mode="json", exclude_defaults=True)}
    return yaml.dump(content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=MAX_BYTES)


def from_yaml(source: bytes) -> Rulebook:
    """A book that the draft's tables can hold, or `BadRules`. Whether it is fit to publish is asked later."""
    if len(source) > MAX_BYTES:
        raise BadRules(_("The file is larger than %(size)s MB.") % {"size": MAX_BYTES // 1024**2})
    content = load_plain_yaml(source)
    if not isinstance(content, dict) or content.pop("format", None) != "1":
        raise BadRules(_("This is not a rules file: it must hold the line “format: 1”."))
    try:
        book = Rulebook.model_validate(content)
    except pydantic.ValidationError as error:
        raise BadRules(*(at_place(fault["loc"], fault["msg"]) for fault in error.errors())) from error
    faults = list(_unfit_values(book)) or [
        at_place((fault.section, fault.key), fault.text) for fault in dangling(book)
    ]
    if faults:
        raise BadRules(*faults)
    return book


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # YAML takes these for line breaks unless they are escaped.
        if re.search("[\x85\u2028\u2029]", value):
            style = '"'
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)


class _Loader(yaml.CSafeLoader):
    """Leaves types to the schema: plain YAML reads the key `no` as false and the time 18:00 as 1080."""

    yaml_implicit_resolvers = {
        start: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for start, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _value in node.value:
            if str(key.value) in seen:
                raise BadRules(_on_line(key.start_mark, _("“%(key)s” is given twice.") % {"key": key.value}))
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_plain_yaml(source: bytes) -> Any:
    try:
        _refuse_all_but_plain_data(source)
        return yaml.load(source, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        raise BadRules(_on_line(error.problem_mark, str(error.problem))) from error
    except yaml.YAMLError as error:
        raise BadRules(_("This is not a text file in UTF-8.")) from error


def _refuse_all_but_plain_data(source: bytes) -> None:
    depth = 0
    for count, event in enumerate(yaml.parse(source, Loader=_Loader)):
        if count > MAX_VALUES:
            raise BadRules(_("The file holds more than %(count)d values.") % {"count": MAX_VALUES})
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise BadRules(
                _on_line(event.start_mark, _("Aliases and tags are not allowed. Write the value out."))
            )
        if depth > MAX_DEPTH:
            raise BadRules(_on_line(event.start_mark, _("This is nested deeper than any rule.")))
        if isinstance(event, yaml.ScalarEvent) and "\0" in event.value:
            raise BadRules(_on_line(event.start_mark, _("Null characters are not allowed.")))


def _unfit_values(book: Rulebook) -> Iterator[str]:
    """The admin's own checks, so that a file cannot bring in what a form would refuse."""
    for place, row in rows_of(book):
        # Publishing reports missing texts, and `dangling` the references, with no query.
        later = [
            field.name for field in row._meta.fields if field.is_relation or isinstance(field, TextsField)
        ]
        try:
            row.full_clean(exclude=later, validate_unique=False, validate_constraints=False)
        except ValidationError as error:
            for name, messages in error.message_dict.items():
                yield at_place((*place, "" if name == NON_FIELD_ERRORS else name), " ".join(messages))
    parts = Counter((place[:3], row.key) for place, row in rows_of(book) if place[3:] and hasattr(row, "key"))
    for (place, _key), count in parts.items():
        if count > 1:
            yield at_place(place, _("Two options have the same key."))


def at_place(place: Place, fault: str) -> str:
    steps = (str(step + 1) if isinstance(step, int) else step for step in place)
    return f"{' › '.join(filter(None, steps))}: {fault}"


def _on_line(mark: Any, fault: str) -> str:
    return _("Line %(number)s: %(fault)s") % {"number": mark.line + 1, "fault": fault}
