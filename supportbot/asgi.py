import os
import warnings

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
django.setup(set_prefix=False)

from supportbot.handlers import ChatHandler, Receive, Scope, Send, SiteHandler  # noqa: E402

# WhiteNoise's files are small, so reading one whole does no harm.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

CHAT_PATHS = ("/api/v1/conversations/", "/api/v1/config/", "/healthz")
chat, site = ChatHandler(), SiteHandler()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    handler = chat if scope.get("path", "").startswith(CHAT_PATHS) else site
    await handler(scope, receive, send)
