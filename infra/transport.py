"""The broker when there is none: Kombu's in-memory queues, read by blocking instead of polling."""

from typing import Any

from kombu.transport import memory

# How soon an idle worker notices that it must stop.
BLOCK_SECONDS = 0.1


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=BLOCK_SECONDS)  # type: ignore[no-untyped-call]


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = 0

    def drain_events(self, connection: Any, *args: Any, **kwargs: Any) -> None:
        super().drain_events(connection, timeout=BLOCK_SECONDS)  # type: ignore[no-untyped-call]
