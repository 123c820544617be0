"""Compares what customers and the duty chat got with the journal. It reads nothing itself."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.drill.customers import ALERTS, Dialogue


class Row(NamedTuple):
    conversation: str
    id: int
    author: str
    question: int | None
    time: float


class Alert(NamedTuple):
    # Empty in an alert about the model.
    conversation: str
    kind: str
    is_delivered: bool
    # Alerts that went out as one notice share it.
    batch: str


def breaches(
    dialogues: Sequence[Dialogue], journal: Sequence[Row], alerts: Sequence[Alert], notices: Sequence[str]
) -> dict[str, int]:
    """How often each promise was broken."""
    transcripts = defaultdict(list)
    for row in sorted(journal):
        transcripts[row.conversation].append(row)
    found: Counter[str] = Counter()
    for dialogue in dialogues:
        found.update(_of_dialogue(dialogue, transcripts[dialogue.id]))
    owed = {
        (dialogue.id, ALERTS[text]) for dialogue in dialogues for text in dialogue.texts if text in ALERTS
    }
    found["alerts not raised"] = len(owed - {(alert.conversation, alert.kind) for alert in alerts})
    found["alerts not received"] = _not_received(alerts, notices)
    return dict(found)


def _of_dialogue(dialogue: Dialogue, transcript: list[Row]) -> dict[str, int]:
    stored = [row.id for row in transcript if row.author == "customer"]
    replies = [row for row in transcript if row.author == "bot"]
    answered = [row.question for row in replies if row.question]
    return {
        "never accepted": len(dialogue.texts) - len(dialogue.accepted),
        "lost": sum(sent not in stored or sent not in answered for sent in dialogue.accepted),
        "stored twice": max(0, len(stored) - len(dialogue.texts)),
        "answered twice": len(replies) - len(set(answered)),
        "out of order": int(answered != sorted(answered)),
        "replies not seen": len({row.id for row in replies} - set(dialogue.replies_seen)),
        "replies seen, then lost": len(set(dialogue.replies_seen) - {row.id for row in replies}),
    }


def _not_received(alerts: Sequence[Alert], notices: Sequence[str]) -> int:
    """A notice names five conversations and counts the rest. Each batch needs a notice of its own."""
    batches = defaultdict(list)
    for alert in alerts:
        batches[alert.batch].append(alert)
    unclaimed, missing = [_read(notice) for notice in notices], 0
    for batch in batches.values():
        conversations = {alert.conversation for alert in batch} - {""}
        fitting = [
            (named, more)
            for named, more in unclaimed
            if named <= conversations and 0 <= len(named) + more - len(conversations) <= _unnamed(batch)
        ]
        if fitting:
            unclaimed.remove(fitting[0])
        missing += sum(not (fitting and alert.is_delivered) for alert in batch)
    return missing


def _unnamed(batch: list[Alert]) -> int:
    return sum(not alert.conversation for alert in batch)


def _read(notice: str) -> tuple[set[str], int]:
    more = re.search(r"And (\d+) more", notice)
    return set(re.findall(r"/conversation/([0-9a-f-]{36})/", notice)), int(more[1]) if more else 0


def pick_up_seconds(journal: Sequence[Row], fault_at: float) -> tuple[int, float]:
    """How many messages awaited a reply at that moment, and how much longer the last of them waited."""
    asked_at = {row.id: row.time for row in journal}
    waits = [
        row.time - fault_at
        for row in journal
        if row.question and asked_at[row.question] <= fault_at < row.time
    ]
    return len(waits), max(waits, default=0)
