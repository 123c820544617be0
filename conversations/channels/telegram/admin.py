from django.contrib import admin

from conversations.channels.admin import ConnectionAdmin
from conversations.channels.telegram.models import TelegramBot


@admin.register(TelegramBot)
class TelegramBotAdmin(ConnectionAdmin):
    fields = ["name", "token", "uses_webhook", "api_url", "is_active"]
