"""What staff need to put the chat on their website."""

from django.conf import settings
from django.templatetags.static import static

from conversations.channels.web.widget.models import Website


def allowed_origins() -> list[str]:
    origins = [*settings.CORS_ALLOWED_ORIGINS, *Website.objects.values_list("origin", flat=True)]
    return list(dict.fromkeys(origins))


def snippet_context() -> dict[str, object]:
    """For `widget/snippet.html`."""
    return {
        "snippet": f'<script src="{settings.PUBLIC_URL}{static("widget.js")}" async></script>',
        "origins": allowed_origins(),
        "is_public": settings.BEHIND_TLS,
    }
