"""The admin's look and menu."""

THEME = {
    "SITE_TITLE": "Supportbot",
    "SITE_HEADER": "Supportbot",
    "SITE_SYMBOL": "shield",
    "SHOW_LANGUAGES": True,
}
