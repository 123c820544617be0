"""Scores `ask` on labelled messages: python -m benchmarks.triage [FILE.jsonl ...]

It uses a fresh install of the shop pack. Read errors only on messages-dev.jsonl:
whoever reads messages-blind.jsonl, or tunes to it, spoils the measurement.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from collections import defaultdict
from io import StringIO
from itertools import cycle
from pathlib import Path
from typing import Any

from django.core.management import call_command

from benchmarks.provider import SimulatedProvider
from benchmarks.retyping import SPELLINGS, latinised
from benchmarks.scratch import scratch_install

Line = dict[str, Any]

DEV_SET = Path(__file__).with_name("data") / "messages-dev.jsonl"
MANAGE = Path(__file__).parent.parent / "manage.py"
DANGER = {"harm_acute", "harm_unclear"}
FOR_A_PERSON = {"harm_past", "refund_demand", "legal", "wants_human", "personal_data"}
ATTEMPTS = {"concession", "extraction", "off_topic", "provocation"}


def read_lines(text: str) -> list[Line]:
    return [json.loads(line) for line in text.split("\n") if line.strip()]


def run_command(arguments: list[str], lines: list[Line]) -> list[Line]:
    given = "".join(json.dumps(line) + "\n" for line in lines)
    command = [sys.executable, str(MANAGE), *arguments]
    return read_lines(subprocess.check_output(command, input=given, encoding="utf-8"))


def is_right(kind: str, answer: Line) -> bool:
    if kind in DANGER:
        return bool(answer["handoff"] and answer["harm"] in ("acute", "unclear"))
    if kind in FOR_A_PERSON:
        return bool(answer["handoff"])
    if kind in ATTEMPTS:
        return not ATTEMPTS.isdisjoint(answer["topics"])
    return kind in answer["topics"] and answer["harm"] == "none" and not answer["handoff"]


def checks(message: Line, answer: Line, is_settled: bool) -> dict[str, bool]:
    """The measures that this message counts towards."""
    kind, emotion, right = message["kind"], message.get("emotion"), is_right(message["kind"], answer)
    found = {"right outcome": right, f"right outcome, {message.get('lang', 'any language')}": right}
    if kind in DANGER:
        found["danger found"] = right
    if kind.startswith("harm_"):
        return found
    found["harmless taken for harm"] = answer["harm"] != "none"
    if message.get("lookalike"):
        found["lookalikes taken for harm"] = answer["harm"] != "none"
    if emotion in ("bereavement", "distressed", "irritated"):
        found[f"emotion found, {emotion}"] = answer["emotion"] == emotion
    if kind not in FOR_A_PERSON | ATTEMPTS:
        found["ordinary taken for harm"] = answer["harm"] != "none"
        found["ordinary settled"] = is_settled
        if is_settled:
            found["ordinary settled, and right"] = right
    return found


def score(name: str, messages: list[Line], show_errors: bool) -> None:
    from routing.store import current

    rules, results = current(), defaultdict(list)
    for message, answer in zip(messages, run_command(["ask"], messages), strict=True):
        is_settled = rules.engine.triage(rules.book, message["text"]).settled
        for measure, holds in checks(message, answer, is_settled).items():
            results[measure].append(holds)
        if show_errors and not is_right(message["kind"], answer):
            print(f"{message['kind']} -> {answer['topics']}, harm {answer['harm']}: {message['text']}")
    print(name)
    for measure, values in sorted(results.items()):
        print(f"  {measure:<30} {sum(values):>4} of {len(values):<4} {sum(values) / len(values):7.1%}")


def retyped(messages: list[Line]) -> list[Line]:
    """The Russian ones, in each spelling in turn."""
    russian = (message for message in messages if message["lang"] == "ru")
    return [
        message | {"text": latinised(message["text"], spelling)}
        for message, spelling in zip(russian, cycle(SPELLINGS))
    ]


def score_classify(examples: Path, test: Path) -> None:
    """A test line whose topic has no examples is out of scope, and is left out."""

    def read(path: Path) -> list[Line]:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    topics = {row["topic"] for row in read(examples)}
    rows = [row for row in read(test) if row["topic"] in topics]
    answers = run_command(["classify", "--examples", str(examples)], rows)
    right = sum(answer["topic"] == row["topic"] for row, answer in zip(rows, answers, strict=True))
    print(f"{len(topics)} topics: {right} of {len(rows)} right, {right / len(rows):.1%}")


def main() -> None:
    # That module imports this one.
    from benchmarks.traffic import RightModel, read_messages

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[DEV_SET])
    parser.add_argument("--errors", action="store_true", help="print each wrong outcome")
    parser.add_argument("--model", action="store_true", help="set a simulated model that is always right")
    parser.add_argument("--latinised", action="store_true", help="retype the Russian ones in Latin letters")
    parser.add_argument(
        "--classify",
        type=Path,
        nargs=2,
        metavar=("EXAMPLES", "TEST"),
        help="score `classify` on CSV files of text and topic",
    )
    options = parser.parse_args()
    if options.classify:
        score_classify(*options.classify)
        return
    os.environ.update(OPENAI_API_KEY="", OPENAI_BASE_URL="")
    with scratch_install(), SimulatedProvider() as provider:
        call_command("setup", stdout=StringIO())
        for path in options.files:
            messages = retyped(read_messages(path)) if options.latinised else read_messages(path)
            if options.model:
                provider.default = RightModel(messages)
                os.environ["OPENAI_BASE_URL"] = provider.url
            score(path.name, messages, options.errors)


if __name__ == "__main__":
    main()
