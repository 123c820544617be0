"""The model and the duty chat, on loopback. Either can kill its caller in the middle of a call."""

import json
import re
import sys
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from benchmarks.drill.customers import LABELS
from benchmarks.drill.processes import DrillError
from benchmarks.provider import Answer, Request, SimulatedProvider

MODEL_SECONDS = 0.2


class Trap:
    def __init__(self) -> None:
        self._kills: list[Callable[[], None]] = []
        self._sprung = threading.Event()

    def arm(self, kill: Callable[[], None]) -> None:
        self._sprung.clear()
        self._kills.append(kill)

    def wait(self) -> None:
        if not self._sprung.wait(90):
            raise DrillError("No call came to be interrupted. Try more --messages or a lower --rate.")

    def spring(self) -> bool:
        try:
            kill = self._kills.pop()
        except IndexError:
            return False
        kill()
        self._sprung.set()
        return True


class Model(SimulatedProvider):
    def __init__(self) -> None:
        super().__init__(delay=MODEL_SECONDS)
        self.trap = Trap()

    def answer(self, request: Request) -> Answer:
        self.trap.spring()
        asked = request["messages"][-1]["content"]
        if "response_format" in request:
            return {"emotion": "neutral", "harm": "none"} | LABELS.get(asked, {})
        return " ".join(dict.fromkeys(re.findall(r"\{\{\w+\}\}", asked)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A caller that is killed, or runs out of time, leaves half a request.
        if not isinstance(sys.exception(), json.JSONDecodeError):
            super().handle_error(request, client_address)


class DutyChat(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"json://127.0.0.1:{self.server_port}/"
        self.trap = Trap()
        self.notices: list[str] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: DutyChat

    def do_POST(self) -> None:
        # A notice whose sender is killed does not count as received.
        if not self.server.trap.spring():
            notice = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.notices.append(notice["message"])
            self.send_response(200)
            self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass
