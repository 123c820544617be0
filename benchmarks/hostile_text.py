"""Searches for the longest messages that cost the most CPU, against an ordinary one of the same length."""

import argparse
import random
import time
from io import StringIO

from django.core.management import call_command

from benchmarks.scratch import scratch_install
from benchmarks.sizes import ORDINARY

LENGTH = 4000
SHOWN = 8
SIGNS = "1,.-/@#(%$?  \naяß½\ufdfa\u0301\u200b😀火"
PARTS = (*SIGNS, "12345", "sh", "one", "day", "ago", "not", "order", "fire", "gde")


def hostile_texts(count: int) -> dict[str, str]:
    """Each is a few parts, either repeated in one order or drawn at random."""
    chance, texts = random.Random(0), {}
    for parts in [
        ["\ufdfa"],
        ["1", ","],
        *(chance.sample(PARTS, chance.randint(1, 4)) for _ in range(count)),
    ]:
        is_shuffled = len(parts) > 2 and chance.random() < 0.5
        text = "".join(chance.choices(parts, k=LENGTH) if is_shuffled else parts * LENGTH)
        texts[f"{'shuffled' if is_shuffled else 'repeated'} {parts}"] = text[:LENGTH]
    return texts


def cpu_seconds(text: str) -> float:
    from routing.live import snapshot
    from routing.pipeline import respond
    from routing.state import DialogueState
    from routing.store import current

    began = time.process_time()
    respond(current(), text, DialogueState(), snapshot())
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=100)
    texts = hostile_texts(parser.parse_args().texts)
    with scratch_install():
        from supportbot.warm_up import warm_up

        call_command("setup", pack="shop", stdout=StringIO())
        warm_up()
        print(f"{cpu_seconds(' '.join(ORDINARY)[:LENGTH]):.2f} s  ordinary")
        costs = {name: cpu_seconds(text) for name, text in texts.items()}
    for name in [*list(costs)[:2], *sorted(costs, key=costs.__getitem__, reverse=True)[:SHOWN]]:
        print(f"{costs[name]:.2f} s  {name}")


if __name__ == "__main__":
    main()
