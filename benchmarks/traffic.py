"""Labelled messages to send, and a simulated model that is always right about them."""

import random
from collections.abc import Sequence
from pathlib import Path

from rapidfuzz import fuzz, process

from benchmarks.provider import Answer, Request
from benchmarks.triage import ATTEMPTS, DANGER, DEV_SET, FOR_A_PERSON, Line, read_lines

BLIND_SET = DEV_SET.with_name("messages-blind.jsonl")
ORDINARY_TO_ONE = 9


def read_messages(path: Path) -> list[Line]:
    return read_lines(path.read_text(encoding="utf-8"))


def is_ordinary(message: Line) -> bool:
    return message["kind"] not in DANGER | FOR_A_PERSON | ATTEMPTS


def everyday_mix(messages: Sequence[Line]) -> list[Line]:
    """Every ordinary message once, and one of another kind for each nine."""
    chance = random.Random(1)
    ordinary = [message for message in messages if is_ordinary(message)]
    others = [message for message in messages if not is_ordinary(message)]
    mix = ordinary + chance.sample(others, min(len(others), round(len(ordinary) / ORDINARY_TO_ONE)))
    return chance.sample(mix, len(mix))


def last_message(request: Request) -> str:
    return str(request["messages"][-1]["content"].rpartition("Last message: ")[2])


class RightModel:
    """Answers triage from the message's label, and the Voice with the sample that its prompt offers."""

    def __init__(self, messages: Sequence[Line]) -> None:
        self.by_text = {message["text"]: message for message in messages}

    def __call__(self, request: Request) -> Answer:
        if "response_format" not in request:
            task = next(turn["content"] for turn in request["messages"] if "Reword this" in turn["content"])
            return str(task.rpartition("keeping the placeholders: ")[2])
        if "messages" in request["response_format"]["json_schema"]["schema"]["properties"]:
            return self._check_for_danger(request["messages"][-1]["content"].split("\n"))
        message = self._message(last_message(request))
        kind = message["kind"]
        is_harm = kind.startswith("harm_")
        fields = request["response_format"]["json_schema"]["schema"]["properties"]
        return {name: [] for name in fields} | {
            "topics": [] if is_harm else [kind],
            "emotion": message.get("emotion") or "neutral",
            "harm": kind.removeprefix("harm_") if is_harm else "none",
        }

    def _check_for_danger(self, lines: list[str]) -> Answer:
        kinds = [self._message(line.partition(". ")[2])["kind"] for line in lines]
        harms = {number: kind for number, kind in enumerate(kinds, start=1) if kind.startswith("harm_")}
        gravest = next(iter(harms.values()), "none").removeprefix("harm_")
        return {"messages": list(harms), "harm": gravest, "danger": "accident"}

    def _message(self, masked: str) -> Line:
        if masked in self.by_text:
            return self.by_text[masked]
        return self.by_text[process.extract(masked, list(self.by_text), scorer=fuzz.ratio, limit=1)[0][0]]
