"""Sends the dialogues at a steady rate, with the faults spread evenly among them."""

import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

from benchmarks.drill.customers import Customers, Dialogue
from benchmarks.drill.setups import Fault

CUSTOMERS_AT_ONCE = 200
LAST_REPLY_SECONDS = 180


def run_load(
    customers: Customers, dialogues: Sequence[Dialogue], faults: Mapping[str, Fault], rate: float
) -> dict[str, float]:
    """Returns when each fault struck, if it did so under load. One is over before the next begins."""
    share = len(dialogues) // (len(faults) + 1)
    due = {share * number: name for number, name in enumerate(faults, 1)}
    struck: dict[str, Future[float]] = {}
    talks: list[Future[None]] = []
    with ThreadPoolExecutor(1) as saboteur, ThreadPoolExecutor(CUSTOMERS_AT_ONCE) as crowd:
        try:
            for number, dialogue in enumerate(dialogues):
                # With every customer still waiting, a new one would only queue up here.
                if (
                    number >= CUSTOMERS_AT_ONCE
                    and wait([talks[-CUSTOMERS_AT_ONCE]], LAST_REPLY_SECONDS).not_done
                ):
                    break
                talks.append(crowd.submit(customers.talk, dialogue))
                time.sleep(len(dialogue.texts) / rate)
                if name := due.get(number):
                    print(f"Dialogue {number} of {len(dialogues)}: {name}", file=sys.stderr)
                    struck[name] = saboteur.submit(faults[name])
            load_ended = time.time()
            wait(talks, LAST_REPLY_SECONDS)
            wait(struck.values(), LAST_REPLY_SECONDS)
        finally:
            customers.give_up.set()
            saboteur.shutdown(wait=False, cancel_futures=True)
    for talk in talks:
        talk.result()
    moments = {name: blow.result() for name, blow in struck.items() if not blow.cancelled()}
    return {name: moment for name, moment in moments.items() if moment < load_ended}
