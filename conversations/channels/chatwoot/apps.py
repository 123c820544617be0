from django.apps import AppConfig


class ChatwootConfig(AppConfig):
    name = "conversations.channels.chatwoot"
    verbose_name = "Chatwoot"
