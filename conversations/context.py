from contextvars import ContextVar

# For the logs: the id of the message that this thread is answering.
answering: ContextVar[int | None] = ContextVar("answering", default=None)
