from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WidgetConfig(AppConfig):
    name = "conversations.channels.web.widget"
    verbose_name = _("Chat window")
