"""A simulated OpenAI-compatible server on loopback, for tests and benchmarks."""

import json
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal, Self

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
    INVALID_ARGUMENT = auto()
    AZURE_FILTER = auto()
    DEEPSEEK_FILTER = auto()
    OPENROUTER_FILTER = auto()
    GEMINI_FILTER = auto()


# A dict is sent as the JSON that a model wrote.
Answer = str | dict[str, Any] | Fault

# Each status with the `error` of the body, as providers document them.
_ERRORS: dict[Fault, tuple[int, dict[str, Any]]] = {
    Fault.SERVER_ERROR: (500, {"message": "The server had an error.", "type": "server_error"}),
    Fault.RATE_LIMIT: (429, {"message": "Rate limit reached.", "code": "rate_limit_exceeded"}),
    Fault.NO_CREDIT: (429, {"message": "You exceeded your current quota.", "code": "insufficient_quota"}),
    Fault.ERROR_AS_200: (200, {"message": "Provider returned error", "code": 502}),
    Fault.INVALID_ARGUMENT: (400, {"message": "Request contains an invalid argument."}),
    Fault.AZURE_FILTER: (400, {"message": "The response was filtered.", "code": "content_filter"}),
    Fault.DEEPSEEK_FILTER: (400, {"message": "Content Exists Risk", "code": "invalid_request_error"}),
    Fault.OPENROUTER_FILTER: (
        403,
        {"message": "Your input was flagged.", "metadata": {"reasons": ["violence"], "flagged_input": "…"}},
    ),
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
        # The values of `reasoning_effort` that it takes, where "none" stops the thinking. Empty ignores any.
        self.efforts: set[str] = set()
        # Whose shape errors and the count of thoughts take.
        self.style: Literal["openai", "gemini", "openrouter"] = "openai"
        self.requests: list[Request] = []
        self.last_headers: dict[str, str] = {}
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
        self.server.last_headers = {name.lower(): value for name, value in self.headers.items()}
        if objection := self._objection(request):
            self._send_error(objection[0], {"message": objection[1]})
            return
        match answer := self.server.answer(request):
            case Fault() if answer in _ERRORS:
                self._send_error(*_ERRORS[answer])
            case Fault.GEMINI_FILTER:
                choices = [{"index": 0, "finish_reason": "content_filter: PROHIBITED_CONTENT"}]
                self._send(200, json.dumps({"choices": choices}).encode())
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
        if server.efforts and (effort := request.get("reasoning_effort")) not in {None, *server.efforts}:
            return 400, f"Unsupported value: 'reasoning_effort' does not support '{effort}' with this model."
        return None

    def _send_completion(self, request: Request, answer: Answer) -> None:
        if isinstance(answer, Fault):
            content = _BAD_CONTENT.get(answer, "")
        else:
            content = answer if isinstance(answer, str) else json.dumps(answer, separators=(",", ":"))
        limit = request.get("max_tokens") or request.get("max_completion_tokens") or 4096
        is_quiet = self.server.efforts and request.get("reasoning_effort") == "none"
        thoughts = 0 if is_quiet else min(limit, self.server.thinking_tokens)
        wanted = thoughts + count_tokens(content)
        message = {
            "role": "assistant",
            "content": content[: (limit - thoughts) * 4] or None,
            "refusal": "I cannot help with that." if answer is Fault.REFUSAL else None,
        }
        reason = "length" if wanted > limit or answer is Fault.CUT_OFF else "stop"
        sent, written = prompt_tokens(request), min(wanted, limit)
        usage: dict[str, Any] = {"prompt_tokens": sent, "total_tokens": sent + written}
        if self.server.style == "gemini":
            usage["completion_tokens"] = written - thoughts
        else:
            usage |= {
                "completion_tokens": written,
                "completion_tokens_details": {"reasoning_tokens": thoughts},
            }
        self.server.usage.append(sent + written)
        self.server.think(written)
        choices = [{"index": 0, "message": message, "finish_reason": reason}]
        self._send(200, json.dumps({"model": request["model"], "choices": choices, "usage": usage}).encode())

    def _send_error(self, status: int, error: dict[str, Any]) -> None:
        body: object = {"error": error}
        if self.server.style == "gemini":
            body = [body]
        elif self.server.style == "openrouter":
            metadata = {"raw": json.dumps(body)}
            body = {"error": {"message": "Provider returned error", "code": status, "metadata": metadata}}
        self._send(status, json.dumps(body).encode())

    def _send(self, status: int, body: bytes, kind: str = "application/json", length: int = 0) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)
