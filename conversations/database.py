from django.db import connection


def release_connection() -> None:
    """Give this thread's connection back to the pool before a wait. SQLite has no pool to run dry."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
