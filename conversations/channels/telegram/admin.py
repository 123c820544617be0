from django.contrib import admin

from conversations.channels.admin import ConnectionAdmin
from conversations.channels.telegram.models import TelegramBot
from policies.secrets.forms import SecretKeepingForm


class TelegramBotForm(SecretKeepingForm):
    secret_field = "token"
    address_fields = ("api_url",)


@admin.register(TelegramBot)
class TelegramBotAdmin(ConnectionAdmin):
    form = TelegramBotForm
    fields = ["name", "token", "uses_webhook", "api_url", "is_active"]
