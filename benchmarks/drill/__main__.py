"""The fault drill: breaks a throwaway install under load, and checks that no customer or alert is lost."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from benchmarks.drill import setups, telegram
from benchmarks.drill.customers import Customers, plan_dialogues
from benchmarks.drill.load import run_load
from benchmarks.drill.outside import DutyChat
from benchmarks.drill.processes import DrillError, wait_until
from benchmarks.drill.verdict import breaches, pick_up_seconds

PICK_UP_SECONDS = 30
FEWEST_MESSAGES, FEWEST_IN_TELEGRAM = 400, 100


def drill(running: ExitStack, folder: Path, messages: int, rate: float, is_embedded: bool) -> dict[str, int]:
    chat = running.enter_context(DutyChat())
    setup = (setups.embedded if is_embedded else setups.scaled_out)(running, folder, chat)
    from benchmarks.drill import journal

    def is_healthy() -> bool:
        return wait_until(lambda: setup.install.answers(f"{setup.sites[0].url}/health"), 180)

    journal.prepare(chat.url)
    for process in setup.processes:
        running.enter_context(process)
    for site in setup.sites:
        site.wait_until_ready()
    if not is_healthy():
        raise DrillError("The install did not become healthy.")

    customers, dialogues = Customers([site.url for site in setup.sites]), plan_dialogues(messages)
    started = time.monotonic()
    struck = run_load(customers, dialogues, setup.faults, rate)
    seconds = time.monotonic() - started
    wait_until(journal.is_settled, 120)

    rows, alerts = journal.read_messages(), journal.read_alerts()
    print(f"{sum(len(dialogue.accepted) for dialogue in dialogues)} messages accepted in {seconds:.0f} s")
    print(f"{sum(len(model.requests) for model in setup.models)} model calls")
    print(f"{len(alerts)} alerts in {len(chat.notices)} notices: {dict(Counter(a.kind for a in alerts))}")
    print(f"Requests sent again, by status (0 is no answer): {dict(Counter(customers.setbacks))}")
    pick_ups = {name: pick_up_seconds(rows, moment) for name, moment in struck.items()}
    for name, (owed, waited) in pick_ups.items():
        print(f"{name}: {owed} messages unanswered, the last answered {waited:.1f} s later")

    found = breaches(dialogues, rows, alerts, chat.notices) | {
        "faults that missed the load": len(setup.faults) - len(struck),
        "errors other than 503": sum(status not in (0, 503) for status in customers.setbacks),
        "processes that died unasked": sum(process.has_ended for process in setup.processes),
        "unhealthy afterwards": int(not is_healthy()),
    }
    if is_embedded:
        log = setup.sites[0].log.read_text()
        # Logs name an error's type and leave out its text.
        found["database is locked"] = log.count("OperationalError") + log.count("database is locked")
        found["slow pick-ups"] = sum(waited > PICK_UP_SECONDS for _owed, waited in pick_ups.values())
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drill", description=__doc__)
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=20, help="Messages a second.")
    parser.add_argument("--embedded", action="store_true", help="Drill the one-process default, on SQLite.")
    parser.add_argument("--telegram", action="store_true", help="Drill a Telegram bot, on two processes.")
    options = parser.parse_args()
    fewest = FEWEST_IN_TELEGRAM if options.telegram else FEWEST_MESSAGES
    if options.rate <= 0 or options.messages < max(fewest, 60 * options.rate):
        parser.error(f"The faults need at least {fewest} messages, and a minute of load.")
    # So that being told to stop also stops the drill's servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="drill-"))
    try:
        with ExitStack() as running:
            if options.telegram:
                found = telegram.drill(running, folder, options.messages, options.rate)
            else:
                found = drill(running, folder, options.messages, options.rate, options.embedded)
    except DrillError as error:
        sys.exit(f"{error}\nThe logs are in {folder}")
    print(*(f"{name}: {count}" for name, count in found.items()), sep="\n")
    if any(found.values()):
        sys.exit(f"FAILED. The logs are in {folder}")
    shutil.rmtree(folder)
    print("PASSED")


if __name__ == "__main__":
    main()
