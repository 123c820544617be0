"""The admin's look."""

THEME = {
    "SITE_TITLE": "Supportbot",
    "SITE_HEADER": "Supportbot",
    "SITE_SYMBOL": "shield",
    "SHOW_LANGUAGES": True,
    "SIDEBAR": {"navigation": "supportbot.menu.navigation"},
    "DASHBOARD_CALLBACK": "supportbot.onboarding.index.index_context",
    "ENVIRONMENT": "supportbot.onboarding.demo.header_warning",
}
