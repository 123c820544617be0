"""A throwaway install, whose settings owe nothing to a real one."""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

import requests

from benchmarks.drill.processes import Process, free_port

CHECKOUT = Path(__file__).parents[2]


def loopback_session() -> requests.Session:
    session = requests.Session()
    session.trust_env = False
    return session


class Web(Process):
    url: str


class Install:
    def __init__(self, folder: Path, database_url: str = "", broker_url: str = "") -> None:
        self.folder, self.token = folder, secrets.token_hex()
        self.settings = {
            "DJANGO_SETTINGS_MODULE": "supportbot.settings",
            "PYTHONPATH": str(CHECKOUT),
            "NO_PROXY": "127.0.0.1",
            "DATABASE_URL": database_url,
            "CELERY_BROKER_URL": broker_url,
            "SUPPORTBOT_DATA_DIR": str(folder / "data"),
            "SUPPORTBOT_METRICS_TOKEN": self.token,
            "SUPPORTBOT_THROTTLE": "off",
            **dict.fromkeys(["OPENAI_API_KEY", "OPENAI_BASE_URL", "EMAIL_URL", "SUPPORTBOT_PUBLIC_URL"], ""),
        }

    def web(self, name: str, *arguments: str, model_url: str = "") -> Web:
        port = free_port()
        command = [sys.executable, CHECKOUT / "manage.py", "serve", "--port", port, *arguments]
        web = Web(command, self.folder / f"{name}.log", cwd=self.folder, env=self._environment(model_url))
        web.url = f"http://127.0.0.1:{port}"
        web.is_ready = lambda: self.answers(f"{web.url}/healthz")
        return web

    def celery(self, name: str, *arguments: str, model_url: str = "") -> Process:
        command = [sys.executable, "-m", "celery", "-A", "supportbot", *arguments]
        return Process(
            command, self.folder / f"{name}.log", cwd=self.folder, env=self._environment(model_url)
        )

    def answers(self, url: str) -> bool:
        with suppress(requests.RequestException), loopback_session() as http:
            return http.get(url, headers={"Authorization": f"Bearer {self.token}"}, timeout=15).ok
        return False

    def _environment(self, model_url: str) -> dict[str, str]:
        return {**os.environ, **self.settings, "OPENAI_BASE_URL": model_url}
