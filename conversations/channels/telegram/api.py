"""The few calls of Telegram's Bot API that are needed, and what its refusals mean."""

from datetime import timedelta
from typing import Any

from conversations.alerts.labels import Problem
from conversations.channels.adapter import download, post_json
from conversations.channels.telegram.models import TelegramBot
from infra.outbox import Failed

TIMEOUT_SECONDS = 10
PROBLEMS = {
    400: Problem.REFUSED,
    401: Problem.NOT_SIGNED_IN,
    403: Problem.BLOCKED,
    # The token is part of the address.
    404: Problem.NOT_SIGNED_IN,
    409: Problem.READ_ELSEWHERE,
    429: Problem.TOO_MANY,
}


class BotApi:
    def __init__(self, bot: TelegramBot) -> None:
        self._url, self._token = bot.api_url.rstrip("/"), bot.token
        self._is_trusted = bot.api_url == bot.trusted_url

    def call(self, method: str, **parameters: Any) -> Any:
        if not self._token:
            raise Failed(Problem.UNREADABLE)
        url = f"{self._url}/bot{self._token}/{method}"
        seconds = TIMEOUT_SECONDS + parameters.get("timeout", 0)
        status, answer = post_json(url, parameters, seconds, is_trusted=self._is_trusted)
        if answer.get("ok"):
            return answer["result"]
        raise Failed(
            PROBLEMS.get(answer.get("error_code"), Problem.UNREACHABLE),
            status,
            is_final=status in (400, 403),
            retry_after=timedelta(seconds=answer.get("parameters", {}).get("retry_after", 0)),
        )

    def read_file(self, file_id: str) -> bytes:
        path = self.call("getFile", file_id=file_id).get("file_path", "")
        return download(f"{self._url}/file/bot{self._token}/{path}", TIMEOUT_SECONDS, self._is_trusted)
