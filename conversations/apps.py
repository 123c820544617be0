from django.apps import AppConfig
from django.db.models.signals import post_delete
from django.utils.translation import gettext_lazy as _


class ConversationsConfig(AppConfig):
    name = "conversations"
    verbose_name = _("Conversations")

    def ready(self) -> None:
        from conversations.express import hurry_if_alarming
        from conversations.service_accounts import retire_service_account
        from conversations.signals import message_added

        message_added.connect(hurry_if_alarming)
        for owner in ("catalogue.ApiKey", "chatwoot.AgentBot"):
            post_delete.connect(retire_service_account, owner)
