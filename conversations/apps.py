from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ConversationsConfig(AppConfig):
    name = "conversations"
    verbose_name = _("Conversations")

    def ready(self) -> None:
        from conversations.express import hurry_if_alarming
        from conversations.signals import message_added

        message_added.connect(hurry_if_alarming)
