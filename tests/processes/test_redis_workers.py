"""Real `celery worker` and `beat` processes, on the test's PostgreSQL database and a real Redis."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from benchmarks.drill import journal
from benchmarks.drill.customers import PERSON, QUESTIONS, Customers, Dialogue
from benchmarks.drill.install import Install
from benchmarks.drill.outside import DutyChat, Model
from benchmarks.drill.processes import wait_until
from benchmarks.drill.verdict import breaches
from tests.server.test_serve import environment

pytestmark = pytest.mark.skipif(
    not (os.environ.get("TEST_BROKER_URL") and os.environ.get("TEST_DATABASE_URL")),
    reason="Needs TEST_BROKER_URL and TEST_DATABASE_URL.",
)


def test_another_worker_takes_over_from_one_killed_in_a_model_call(transactional_db, shop, tmp_path):
    install = Install(tmp_path, environment()["DATABASE_URL"], os.environ["TEST_BROKER_URL"])
    dialogue = Dialogue([*list(QUESTIONS)[:3], PERSON])
    with ExitStack() as running:
        start = running.enter_context
        chat, model = start(DutyChat()), start(Model())
        journal.prepare(chat.url)
        site = start(install.web("web", "--no-workers"))
        patient = ["--include", "tests.processes.patience"]
        doomed = start(install.celery("doomed", "worker", *patient, model_url=model.url))
        start(install.celery("beat", "beat"))
        assert wait_until(lambda: install.answers(f"{site.url}/health"), 300)
        customers = Customers([site.url])
        thread = start(ThreadPoolExecutor(1))
        running.callback(customers.give_up.set)

        model.trap.arm(doomed.kill)
        talk = thread.submit(customers.talk, dialogue)
        model.trap.wait()
        assert doomed.has_ended
        assert not journal.is_settled()
        start(install.celery("heir", "worker", model_url=model.url))
        talk.result(timeout=300)

        assert wait_until(journal.is_settled, 120)
        found = breaches([dialogue], journal.read_messages(), journal.read_alerts(), chat.notices)
        assert not any(found.values()), found
