"""The admin's look."""

THEME = {
    "SITE_TITLE": "Supportbot",
    "SITE_HEADER": "Supportbot",
    "SITE_SYMBOL": "shield",
    "SITE_FAVICONS": [{"rel": "icon", "type": "image/svg+xml", "href": "/static/site/icon.svg"}],
    "SHOW_LANGUAGES": True,
    "ACCOUNT": {"navigation": "supportbot.menu.account_links"},
    "SIDEBAR": {"navigation": "supportbot.menu.navigation"},
    "DASHBOARD_CALLBACK": "supportbot.onboarding.index.index_context",
    "ENVIRONMENT": "supportbot.onboarding.demo.header_warning",
}
