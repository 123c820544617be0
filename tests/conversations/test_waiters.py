import asyncio
from datetime import UTC, datetime
from threading import Event

from conversations import waiters
from conversations.actions.customer import start_conversation


def test_a_change_by_another_process_is_seen_after_the_poller_has_failed(transactional_db, monkeypatch):
    conversation, _ = start_conversation()
    wake_changed, faults = waiters._wake_changed, [MemoryError()]

    def fail_once(since):
        if faults:
            raise faults.pop()
        wake_changed(conversation.updated_at - waiters.LOOK_BACK)

    async def is_woken():
        with waiters.watching(conversation.pk) as waiter:
            waiter.read_at = datetime(2000, 1, 1, tzinfo=UTC)
            return await waiter.woken_within(120)

    monkeypatch.setattr(waiters, "_wake_changed", fail_once)
    monkeypatch.setattr(waiters, "_stopping", Event())
    assert asyncio.run(is_woken())
    assert not faults
    if poller := waiters._poller:
        poller.join()
