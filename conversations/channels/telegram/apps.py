from django.apps import AppConfig


class TelegramConfig(AppConfig):
    name = "conversations.channels.telegram"
    verbose_name = "Telegram"
