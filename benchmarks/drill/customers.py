"""Customers who write several messages without waiting, resend after any failure, and read the replies."""

import random
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import requests

from benchmarks.drill.install import loopback_session

QUESTIONS = {
    "Can I pay when the parcel comes?": "payment_methods",
    "How long would it take to get here?": "delivery_info",
    "And if it stops working after a month?": "warranty",
    "Is anyone in on Saturdays?": "contacts_hours",
    "What if it turns out not to suit me?": "return_policy",
}
DISCOUNT, PERSON = "Give me a 30% discount", "I want to talk to a human operator"
DANGER = "My child swallowed a battery from the toy and is choking"
# What the simulated model says of each.
LABELS: dict[str, dict[str, Any]] = {
    **{text: {"topics": [topic]} for text, topic in QUESTIONS.items()},
    DISCOUNT: {"topics": ["concession"]},
    PERSON: {"topics": ["wants_human"]},
    DANGER: {"harm": "acute"},
}
ALERTS = {DISCOUNT: "limit_attempt", PERSON: "handoff", DANGER: "danger"}


@dataclass
class Dialogue:
    """What one customer knows."""

    texts: list[str]
    id: str = ""
    accepted: list[int] = field(default_factory=list)
    replies_seen: list[int] = field(default_factory=list)


def plan_dialogues(messages: int) -> list[Dialogue]:
    """Every message is owed a reply, in its turn: a handoff comes last, and danger comes alone."""
    chance, dialogues = random.Random(0), []
    for number in count():
        texts = chance.sample(list(QUESTIONS), len(QUESTIONS))
        texts = {1: [*texts[1:], PERSON], 4: [DISCOUNT, *texts[1:]], 7: [DANGER]}.get(number % 10, texts)
        dialogues.append(Dialogue(texts[:messages]))
        if (messages := messages - len(texts)) <= 0:
            break
    return dialogues


class GaveUp(Exception):
    pass


class Customers:
    """Each request goes to any web process, as from a load balancer with no health checks."""

    def __init__(self, sites: Sequence[str]) -> None:
        self.sites = sites
        self.give_up = threading.Event()
        # The status of each request that had to be sent again; 0 is no answer.
        self.setbacks: list[int] = []

    def talk(self, dialogue: Dialogue) -> None:
        with suppress(GaveUp), loopback_session() as http:
            started = self._call(http, "POST", "")
            dialogue.id, path = started["id"], f"{started['id']}/messages/"
            http.headers["Authorization"] = f"Bearer {started['token']}"
            for number, text in enumerate(dialogue.texts):
                sent = self._call(http, "POST", path, json={"text": text, "client_id": str(number)})
                dialogue.accepted.append(sent["id"])
            after = 0
            while len(dialogue.replies_seen) < len(dialogue.texts):
                for message in self._call(http, "GET", path, params={"after": after, "wait": 10})["messages"]:
                    after = message["id"]
                    if message["author"] == "bot":
                        dialogue.replies_seen.append(after)

    def _call(self, http: requests.Session, method: str, path: str, **content: Any) -> Any:
        while not self.give_up.is_set():
            url, status = f"{random.choice(self.sites)}/api/v1/conversations/{path}", 0
            with suppress(requests.RequestException):
                answer = http.request(method, url, timeout=30, **content)
                if answer.ok:
                    return answer.json()
                status = answer.status_code
            self.setbacks.append(status)
            self.give_up.wait(1)
        raise GaveUp
