"""Telegram's Bot API on loopback, as its reference and its server's source describe the calls in use."""

import json
import threading
import time
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Any, Self

TOKEN, USERNAME = "4200000001:loopback-token", "loopback_shop_bot"
Json = dict[str, Any]


class Refusal(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class SimulatedTelegram(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.unconfirmed: list[Json] = []
        # What each chat has been sent.
        self.sent: dict[int, list[Json]] = defaultdict(list)
        self.files: dict[str, bytes] = {}
        self.webhook: Json = {}
        self.answered_taps: list[Json] = []
        self.blocked_by: set[int] = set()
        # How the next calls of sendMessage end: None lets one through.
        self.refusals: list[Refusal | None] = []
        self.conflicts = 0
        self.changed = threading.Condition()
        self._ids, self._poll = count(1000), 0

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._end_poll()
        self.shutdown()
        self.server_close()

    def message(self, user: int, **fields: Any) -> Json:
        sender = {"id": user, "is_bot": False, "first_name": "Anna", "language_code": "en"}
        chat = {"id": user, "type": "private"}
        return {
            "message_id": next(self._ids),
            "date": int(time.time()),
            "chat": chat,
            "from": sender,
            **fields,
        }

    def push(self, **content: Any) -> Json:
        with self.changed:
            self.unconfirmed.append(update := {"update_id": next(self._ids), **content})
            self.changed.notify_all()
        return update

    def write(self, user: int, text: str = "", **fields: Any) -> Json:
        return self.push(message=self.message(user, **({"text": text} if text else {}), **fields))

    def call(self, method: str, given: Json) -> object:
        match method:
            case "getMe":
                return {"id": 4200000001, "is_bot": True, "first_name": "Shop", "username": USERNAME}
            case "setWebhook" | "deleteWebhook":
                self.webhook = given
                return True
            case "getUpdates":
                return self._updates(given)
            case "sendMessage":
                return self._send(given)
            case "getFile" if given["file_id"] in self.files:
                return {"file_id": given["file_id"], "file_path": f"photos/{given['file_id']}"}
            case "getFile":
                raise Refusal(400, "Bad Request: file is too big")
            case "answerCallbackQuery":
                self.answered_taps.append(given)
                return True
        raise Refusal(404, "Not Found")

    def _end_poll(self) -> int:
        with self.changed:
            self._poll += 1
            self.changed.notify_all()
            return self._poll

    def _updates(self, given: Json) -> list[Json]:
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        with self.changed:
            poll = self._end_poll()
            self.unconfirmed = [
                each for each in self.unconfirmed if each["update_id"] >= given.get("offset", 0)
            ]
            self.changed.wait_for(lambda: self.unconfirmed or poll != self._poll, given.get("timeout", 0))
            if poll != self._poll:
                self.conflicts += 1
                raise Refusal(409, "Conflict: terminated by other getUpdates request")
            return self.unconfirmed[: given.get("limit", 100)]

    def _send(self, given: Json) -> Json:
        if self.refusals and (refusal := self.refusals.pop(0)):
            raise refusal
        if given["chat_id"] in self.blocked_by:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if not 0 < len(given["text"].strip().encode("utf-16-le")) <= 2 * 4096:
            raise Refusal(400, "Bad Request: message is too long")
        with self.changed:
            self.sent[given["chat_id"]].append(given)
            self.changed.notify_all()
        return {"message_id": next(self._ids)}


class _Handler(BaseHTTPRequestHandler):
    server: SimulatedTelegram

    def do_POST(self) -> None:
        bot, method = self.path.strip("/").split("/")
        try:
            given = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if bot != f"bot{TOKEN}":
                raise Refusal(401, "Unauthorized")
            answer: Json = {"ok": True, "result": self.server.call(method, given)}
        except Refusal as refusal:
            answer = refusal.body
        self._answer(answer.get("error_code", 200), json.dumps(answer).encode())

    def do_GET(self) -> None:
        file = self.server.files.get(self.path.removeprefix(f"/file/bot{TOKEN}/photos/"))
        self._answer(200 if file else 404, file or b"")

    def _answer(self, status: int, body: bytes) -> None:
        # The caller may have been killed meanwhile.
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
