from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from conversations.channels.adapter import webhook_url
from conversations.channels.admin import ConnectionAdmin
from conversations.channels.chatwoot.models import AgentBot
from policies.secrets.forms import SecretKeepingForm


class AgentBotForm(SecretKeepingForm):
    secret_field = "token"
    address_fields = ("url",)


@admin.register(AgentBot)
class AgentBotAdmin(ConnectionAdmin):
    form = AgentBotForm
    fields = ["name", "url", "account_id", "token", "secret", "webhook", "is_active"]
    readonly_fields = ["webhook"]

    @admin.display(description=_("webhook URL to give the bot in Chatwoot"))
    def webhook(self, bot: AgentBot) -> object:
        return webhook_url(bot) if bot.pk else _("Save, and open this page again to see it.")
