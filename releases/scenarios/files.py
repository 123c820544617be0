"""Scenarios in from YAML, and verdicts out as JUnit XML."""

from collections.abc import Sequence
from typing import BinaryIO
from xml.etree import ElementTree

import pydantic

from language.printable import printable
from releases.models import Failure
from releases.scenarios.play import Played
from releases.scenarios.schema import ScenarioFile, ScenarioSpec
from releases.scenarios.transcript import Transcript
from routing.rulebook.exchange import MAX_BYTES, BadRules, at_place, load_plain_yaml


def read_scenarios(file: BinaryIO) -> list[ScenarioSpec]:
    """Or `BadRules`, which names each line or field at fault."""
    source = file.read(MAX_BYTES + 1)
    if len(source) > MAX_BYTES:
        raise BadRules(f"The file is larger than {MAX_BYTES // 1024**2} MB.")
    content = load_plain_yaml(source)
    if not isinstance(content, dict):
        raise BadRules("The file must begin with the line “scenarios:”.")
    try:
        specs = ScenarioFile.model_validate(content).scenarios
    except pydantic.ValidationError as error:
        raise BadRules(*(at_place(fault["loc"], fault["msg"]) for fault in error.errors())) from error
    return [spec.model_copy(update={"title": spec.title or key}) for key, spec in specs.items()]


def as_text(transcript: Transcript) -> str:
    rows = []
    for exchange in transcript:
        notes = [*exchange.topics, *exchange.events, *(f"[{choice}]" for choice in exchange.choices)]
        rows += [f"  > {exchange.say}{' [photo]' if exchange.photo else ''}", f"  < {exchange.reply}"]
        rows += [f"    ({', '.join(notes)})"] if notes else []
        rows += [f"    ! {fault.text}" for fault in exchange.faults]
    return "\n".join(rows)


def as_junit(outcomes: Sequence[tuple[str, Played]]) -> bytes:
    failures = [played.failure for _title, played in outcomes if played.failure]
    suite = ElementTree.Element(
        "testsuite",
        name="scenarios",
        tests=str(len(outcomes)),
        errors=str(failures.count(Failure.ERROR)),
        failures=str(len(failures) - failures.count(Failure.ERROR)),
        time=f"{sum(played.seconds for _title, played in outcomes):.3f}",
    )
    for title, played in outcomes:
        case = ElementTree.SubElement(
            suite, "testcase", classname="scenarios", name=printable(title), time=f"{played.seconds:.3f}"
        )
        if failure := played.failure:
            tag = "error" if failure is Failure.ERROR else "failure"
            report = ElementTree.SubElement(case, tag, type=failure.value, message=str(failure.label))
            report.text = printable(as_text(played.transcript))
    document: bytes = ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True)
    return document
