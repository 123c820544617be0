"""The drill for Telegram: two `serve` processes on PostgreSQL and Redis, and customers who keep writing."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from benchmarks.drill import setups
from benchmarks.drill.customers import DANGER, Dialogue, plan_dialogues
from benchmarks.drill.install import CHECKOUT, Install
from benchmarks.drill.outside import Trap
from benchmarks.drill.processes import DrillError, wait_until
from benchmarks.drill.servers import postgres, redis_server
from benchmarks.telegram import TOKEN, Json, Refusal, SimulatedTelegram

# The chat that reports danger while Redis is down.
IN_DANGER = 10**9


class TrappedTelegram(SimulatedTelegram):
    """A call whose caller is killed takes no effect."""

    def __init__(self) -> None:
        super().__init__()
        self.confirming, self.sending = Trap(), Trap()

    def call(self, method: str, given: Json) -> object:
        confirms = any(update["update_id"] < given.get("offset", 0) for update in self.unconfirmed)
        if (confirms and self.confirming.spring()) or (method == "sendMessage" and self.sending.spring()):
            raise Refusal(502, "Bad Gateway")
        return super().call(method, given)


def drill(running: ExitStack, folder: Path, messages: int, rate: float) -> dict[str, int]:
    database, database_url = running.enter_context(postgres(folder))
    broker, broker_url = running.enter_context(redis_server(folder))
    install = setups.set_up(Install(folder, database_url, broker_url))
    telegram = running.enter_context(TrappedTelegram())
    from benchmarks.drill import journal

    # The bot is connected to a running server, which is then the one that polls.
    first = running.enter_context(install.web("serve-1"))
    first.wait_until_ready()
    connect = ["connect", "telegram", "--token", TOKEN, "--api-url", telegram.url]
    subprocess.run([sys.executable, CHECKOUT / "manage.py", *connect], cwd=folder, check=True)
    second = running.enter_context(install.web("serve-2"))
    second.wait_until_ready()

    def kill_poller() -> None:
        telegram.confirming.arm(first.kill)
        telegram.confirming.wait()

    def kill_sender() -> None:
        telegram.sending.arm(second.kill)
        telegram.sending.wait()
        first.restart()

    def kill_redis() -> None:
        broker.kill()
        telegram.write(IN_DANGER, DANGER)
        wait_until(lambda: telegram.sent[IN_DANGER], 30)
        with_no_redis.extend(telegram.sent[IN_DANGER])
        broker.restart()

    def flood_wait() -> None:
        telegram.refusals = [Refusal(429, "Too Many Requests: retry after 3", retry_after=3)] * 5

    with_no_redis: list[Json] = []
    faults = {
        "poller killed before it confirmed an update": kill_poller,
        "the other killed while sending": kill_sender,
        "Redis killed": kill_redis,
        "PostgreSQL crashed": lambda: database.restart(after=setups.DOWN_SECONDS),
        "Telegram asks to wait": flood_wait,
    }
    dialogues = plan_dialogues(messages)
    _write_through(telegram, dialogues, faults, rate)
    wait_until(lambda: not telegram.unconfirmed and journal.is_settled(), 120)

    found = Counter({"no contacts with Redis down": int(not with_no_redis)})
    transcripts = journal.read_chats()
    for chat, dialogue in enumerate(dialogues, 1):
        received = [message["text"] for message in telegram.sent[chat]]
        found.update(_breaches(dialogue, transcripts[str(chat)], received))
    # Telegram has no way to send a message once, so a crash just after a send repeats it.
    print(f"{messages} messages in {len(dialogues)} chats; replies repeated: {found.pop('repeated')}")
    return dict(found)


def _write_through(
    telegram: SimulatedTelegram,
    dialogues: Sequence[Dialogue],
    faults: dict[str, Callable[[], None]],
    rate: float,
) -> None:
    """Each fault has its share of the dialogues, and the next share waits for it to end."""
    shares = [list(enumerate(dialogues, 1))[start :: len(faults)] for start in range(len(faults))]
    with ThreadPoolExecutor(1) as saboteur:
        for (name, fault), share in zip(faults.items(), shares, strict=True):
            print(name, file=sys.stderr)
            struck = saboteur.submit(fault)
            for chat, dialogue in share:
                for text in dialogue.texts:
                    time.sleep(1 / rate)
                    telegram.write(chat, text)
            struck.result()
            if not wait_until(lambda: not telegram.unconfirmed, 90):
                raise DrillError(f"Nothing polled after this fault: {name}")


def _breaches(dialogue: Dialogue, transcript: list[tuple[str, str]], received: list[str]) -> dict[str, int]:
    stored = [text for author, text in transcript if author == "customer"]
    replies = [text for author, text in transcript if author == "bot"]
    return {
        "lost, stored twice or out of order": int(stored != dialogue.texts),
        "not answered once each": int(len(replies) != len(dialogue.texts)),
        "replies lost or out of order": int(
            _runs(received) != _runs(replies) or len(received) < len(replies)
        ),
        "repeated": max(0, len(received) - len(replies)),
    }


def _runs(texts: list[str]) -> list[str]:
    return [text for text, _same in groupby(texts)]
