"""Labelled messages to send, and a simulated model that is always right about them."""

import random
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from rapidfuzz import fuzz, process

from benchmarks.provider import Answer, Request
from benchmarks.triage import ATTEMPTS, DANGER, DEV_SET, FOR_A_PERSON, Line, read_lines
from policies.schema import is_article_id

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


def everyday_texts(count: int) -> list[str]:
    """A text comes round again only after the encoder's cache has forgotten it."""
    return [message["text"] for message in islice(cycle(everyday_mix(read_messages(DEV_SET))), count)]


def last_message(request: Request) -> str:
    return str(request["messages"][-1]["content"].rpartition("Last message: ")[2])


class RightModel:
    """Answers triage from the message's label, and the Voice with the sample that its prompt offers.

    The label is a `kind`, or the `answers` with their `titles`. `ways` are what it writes for each title.
    """

    def __init__(self, messages: Sequence[Line], ways: dict[str, list[str]] | None = None) -> None:
        self.by_text, self.ways = {message["text"]: message for message in messages}, ways or {}

    def __call__(self, request: Request) -> Answer:
        if "response_format" not in request:
            task = next(turn["content"] for turn in request["messages"] if "Reword this" in turn["content"])
            return str(task.rpartition("keeping the placeholders: ")[2])
        fields = request["response_format"]["json_schema"]["schema"]["properties"]
        lines = request["messages"][-1]["content"].split("\n")
        if "questions" in fields:
            return {"questions": self.ways.get(lines[0], [])}
        if "messages" in fields:
            return self._check_for_danger(lines)
        message = self._message(last_message(request))
        form = {name: [] for name in fields} | {
            "emotion": message.get("emotion") or "neutral",
            "harm": "none",
        }
        if not (kind := message.get("kind")):
            return form | self._pick(message, lines)
        return form | (
            {"harm": kind.removeprefix("harm_")} if kind.startswith("harm_") else {"topics": [kind]}
        )

    def _pick(self, message: Line, lines: list[str]) -> dict[str, list[str]]:
        """The first listed line of a right answer. A topic can be named even if it is not listed."""
        openings = tuple(f"{' '.join(title.split())}: " for title in message["titles"])
        listed = (line[1:].partition("] ") for line in lines if line.startswith("["))
        if right := [key for key, _, text in listed if text.startswith(openings)]:
            return {"answers": right[:1]}
        return {"topics": [answer for answer in message["answers"] if not is_article_id(answer)]}

    def _check_for_danger(self, lines: list[str]) -> Answer:
        kinds = [self._message(line.partition(". ")[2]).get("kind", "") for line in lines]
        harms = {number: kind for number, kind in enumerate(kinds, start=1) if kind.startswith("harm_")}
        gravest = next(iter(harms.values()), "none").removeprefix("harm_")
        return {"messages": list(harms), "harm": gravest, "danger": "accident"}

    def _message(self, masked: str) -> Line:
        if masked in self.by_text:
            return self.by_text[masked]
        return self.by_text[process.extract(masked, list(self.by_text), scorer=fuzz.ratio, limit=1)[0][0]]
