"""A simulated OpenAI-compatible server on loopback, for tests and benchmarks."""

import json
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Request = dict[str, Any]


class Fault(Enum):
    SERVER_ERROR = auto()
    RATE_LIMIT = auto()
    NO_CREDIT = auto()
    ERROR_AS_200 = auto()
    WEB_PAGE = auto()
    DISCONNECT = auto()
    HANG = auto()
    TRICKLE = auto()
    PROSE = auto()
    EMPTY = auto()
    REFUSAL = auto()
    CUT_OFF = auto()


# A dict is sent as the JSON that a model wrote.
Answer = str | dict[str, Any] | Fault

_ERRORS = {
    Fault.SERVER_ERROR: (500, "The server had an error."),
    Fault.RATE_LIMIT: (429, "Rate limit reached."),
    Fault.NO_CREDIT: (429, "insufficient_quota"),
    Fault.ERROR_AS_200: (200, "Upstream error."),
}
_BAD_CONTENT = {Fault.PROSE: "Certainly! Let me think about that.", Fault.CUT_OFF: '{"topics": ["or'}


def count_tokens(text: str) -> int:
    return -(-len(text) // 4)


def prompt_tokens(request: Request) -> int:
    """The messages and the schema."""
    schema = (
        json.dumps(request["response_format"], separators=(",", ":")) if "response_format" in request else ""
    )
    return count_tokens("".join(message["content"] for message in request["messages"]) + schema)


class SimulatedProvider(ThreadingHTTPServer):
    """Serves inside a `with` block: first the answers queued by `script`, then `default`."""

    request_queue_size = 1024

    def __init__(self, delay: float = 0, seconds_per_token: float = 0, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.delay, self.seconds_per_token = delay, seconds_per_token
        self.default: Answer | Callable[[Request], Answer] = Fault.SERVER_ERROR
        # Parameters and response formats that get a 400, such as "max_tokens" or "json_schema".
        self.rejects: set[str] = set()
        # When set, any other key or model is turned away.
        self.key = self.model = ""
        # Spent out of the request's limit before the answer begins, as a reasoning model does.
        self.thinking_tokens = 0
        self.requests: list[Request] = []
        # Each completion's tokens, sent and written.
        self.usage: list[int] = []
        self.most_at_once = 0
        self._in_work: set[int] = set()
        self.stopping = threading.Event()
        self._scripted: deque[Answer] = deque()

    @property
    def tokens(self) -> int:
        return sum(self.usage)

    def script(self, *answers: Answer) -> None:
        self._scripted.extend(answers)

    def answer(self, request: Request) -> Answer:
        with suppress(IndexError):
            return self._scripted.popleft()
        return self.default(request) if callable(self.default) else self.default

    def think(self, tokens: int) -> None:
        self._in_work.add(threading.get_ident())
        self.most_at_once = max(self.most_at_once, len(self._in_work))
        self.stopping.wait(self.delay + self.seconds_per_token * tokens)
        self._in_work.remove(threading.get_ident())

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: SimulatedProvider
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A client that runs out of time hangs up.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if objection := self._objection(request):
            self._send_error(*objection)
            return
        match answer := self.server.answer(request):
            case Fault() if answer in _ERRORS:
                self._send_error(*_ERRORS[answer])
            case Fault.WEB_PAGE:
                self._send(200, b"<html>Welcome</html>", "text/html")
            case Fault.DISCONNECT:
                self.close_connection = True
            case Fault.HANG:
                self.server.stopping.wait()
            case Fault.TRICKLE:
                self._send(200, b"", length=1_000_000)
                while not self.server.stopping.wait(0.05):
                    self.wfile.write(b" ")
            case _:
                self._send_completion(request, answer)

    def _objection(self, request: Request) -> tuple[int, str] | None:
        server, response_format = self.server, request.get("response_format", {}).get("type")
        if self.path != "/v1/chat/completions":
            return 404, "Not Found"
        if server.key and self.headers["Authorization"] != f"Bearer {server.key}":
            return 401, f"Incorrect API key provided: {self.headers['Authorization']}"
        if server.model and request["model"] != server.model:
            return 404, f"The model `{request['model']}` does not exist."
        if response_format in server.rejects:
            return 400, "This response_format type is unavailable now"
        if response_format == "json_object" and "json" not in str(request["messages"]).lower():
            return 400, "The prompt must contain the word 'json'."
        if rejected := server.rejects & request.keys():
            return 400, f"Unsupported parameter: '{min(rejected)}' is not supported with this model."
        return None

    def _send_completion(self, request: Request, answer: Answer) -> None:
        if isinstance(answer, Fault):
            content = _BAD_CONTENT.get(answer, "")
        else:
            content = answer if isinstance(answer, str) else json.dumps(answer, separators=(",", ":"))
        limit = request.get("max_tokens") or request.get("max_completion_tokens") or 4096
        wanted = self.server.thinking_tokens + count_tokens(content)
        message = {
            "role": "assistant",
            "content": content[: max(0, limit - self.server.thinking_tokens) * 4] or None,
            "refusal": "I cannot help with that." if answer is Fault.REFUSAL else None,
        }
        reason = "length" if wanted > limit or answer is Fault.CUT_OFF else "stop"
        usage = {"prompt_tokens": prompt_tokens(request), "completion_tokens": min(wanted, limit)}
        self.server.usage.append(sum(usage.values()))
        self.server.think(min(wanted, limit))
        choices = [{"index": 0, "message": message, "finish_reason": reason}]
        self._send(200, json.dumps({"model": request["model"], "choices": choices, "usage": usage}).encode())

    def _send_error(self, status: int, message: str) -> None:
        self._send(status, json.dumps({"error": {"message": message}}).encode())

    def _send(self, status: int, body: bytes, kind: str = "application/json", length: int = 0) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)
