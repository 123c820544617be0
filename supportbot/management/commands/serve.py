import asyncio
import os
import resource
import signal
import socket
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.signals import request_started
from granian.constants import Interfaces
from granian.server.embed.asyncio import Server

from conversations import waiters
from conversations.channels.listening import listening
from infra.cores import keep_to_one_core, use_every_core
from infra.workers import embedded_beat, embedded_workers
from supportbot.celery import app, make_app
from supportbot.handlers import MAX_OPEN_CHAT_REQUESTS
from supportbot.warm_up import warm_up

# Each with the address at which this machine reaches it.
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Above the chat's own limit, whose refusal tells the client when to come back.
MAX_CONNECTIONS = MAX_OPEN_CHAT_REQUESTS + 2000


class Command(BaseCommand):
    help = "Set up if need be, then run the site, the API and the workers in one process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines connect.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-workers", action="store_true", help="Leave tasks to `celery worker`.")

    def handle(self, *args: Any, host: str, port: int, no_workers: bool, **options: Any) -> None:
        if no_workers and not settings.HAS_BROKER:
            raise CommandError("With --no-workers nothing would answer. Set CELERY_BROKER_URL first.")
        address = _free_address(host, port)
        _follow_address(host, port)
        _allow_open_files()
        call_command("setup", stdout=self.stdout)
        warm_up(answers=not no_workers)
        with ExitStack() as running:
            workers = []
            if not no_workers:
                workers = running.enter_context(embedded_workers(make_app))
                running.enter_context(embedded_beat(app))
            running.enter_context(listening())
            if not settings.HAS_BROKER:
                # With a broker, processes are added until the cores are busy.
                keep_to_one_core()
                # The chat's requests do not send this signal.
                request_started.connect(use_every_core)
            asyncio.run(self._serve(address, port))
        if any(worker.is_alive() for worker in workers):
            # Python would wait for the job, and fail it as soon as it used a pool of threads.
            os._exit(0)

    async def _serve(self, address: str, port: int) -> None:
        from supportbot.asgi import application

        server = Server(
            application,
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            websockets=False,
            backlog=4096,
            backpressure=MAX_CONNECTIONS,
            log_enabled=False,
        )

        def stop() -> None:
            waiters.end_all()
            server.stop()  # type: ignore[no-untyped-call]

        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop)
        # Granian's own start-up hooks run before it listens.
        announcing = asyncio.create_task(self._announce(address, port))
        await server.serve()
        announcing.cancel()

    async def _announce(self, address: str, port: int) -> None:
        await _wait_until_listening(address, port)
        url = settings.PUBLIC_URL
        self.stdout.write(f"Supportbot is running. Ctrl+C stops it.\n  Demo page: {url}/")
        self.stdout.write(f"  Admin:     {url}/admin/\n  API docs:  {url}/api/docs/")
        self.stdout.flush()


def _free_address(host: str, port: int) -> str:
    """Granian would share a taken port with whoever has it, and each would get half the requests."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try another --port.") from error


async def _wait_until_listening(address: str, port: int) -> None:
    while True:
        try:
            _, connection = await asyncio.open_connection(EVERY_ADDRESS.get(address, address), port)
        except OSError:
            await asyncio.sleep(0.01)
        else:
            return connection.close()


def _follow_address(host: str, port: int) -> None:
    """Links in alerts and mail lead to this server, unless the settings name its public address."""
    if not os.environ.get("SUPPORTBOT_PUBLIC_URL"):
        name = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        settings.PUBLIC_URL = f"http://{name}:{port}"
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]


def _allow_open_files() -> None:
    """Each open chat is a socket, and the usual limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
