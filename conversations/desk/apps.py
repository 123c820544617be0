from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DeskConfig(AppConfig):
    name = "conversations.desk"
    verbose_name = _("Desk")

    def ready(self) -> None:
        from conversations.desk.search import index_new_message
        from conversations.signals import message_added

        message_added.connect(index_new_message)
