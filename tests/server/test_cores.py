import os
import subprocess
import sys

import pytest

from infra.cores import ALLOWED

pytestmark = pytest.mark.skipif(len(ALLOWED) < 2, reason="Needs a choice of cores.")

# In a process of its own, since it moves the encoder's threads for good.
PLACING = """
import _thread, os, queue, threading
from infra.cores import keep_to_one_core, use_every_core

def started(start):
    told = queue.Queue()
    start(lambda: (told.put(threading.get_native_id()), threading.Event().wait()))
    return told.get()

def in_python(before=lambda: None):
    return started(lambda work: threading.Thread(target=lambda: (before(), work()), daemon=True).start())

library, worker = started(lambda work: _thread.start_new_thread(work, ())), in_python()
keep_to_one_core()
for thread in (in_python(), library, worker, in_python(use_every_core)):
    print(*os.sched_getaffinity(thread))
"""


def test_the_chat_gets_one_core_the_libraries_the_rest_and_other_work_all():
    lines = subprocess.check_output([sys.executable, "-c", PLACING], text=True).splitlines()
    chat, library, worker, freed = (set(map(int, line.split())) for line in lines)
    assert len(chat) == 1
    assert library == os.sched_getaffinity(0) - chat
    assert worker == freed == os.sched_getaffinity(0)
