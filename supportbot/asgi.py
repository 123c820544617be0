import os
import warnings
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
django.setup(set_prefix=False)

from supportbot.handlers import ChatHandler, SiteHandler  # noqa: E402

# WhiteNoise's files are small, so reading one whole does no harm.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

CHAT_PATHS = ("/api/v1/conversations/", "/api/v1/config/", "/healthz")
chat, site = ChatHandler(), SiteHandler()


async def application(scope: Any, receive: Any, send: Any) -> None:
    handler = chat if scope.get("path", "").startswith(CHAT_PATHS) else site
    await handler(scope, receive, send)
