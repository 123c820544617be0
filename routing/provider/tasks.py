from celery import shared_task
from django.utils.translation import gettext as _

from infra import counters
from routing.provider.client import is_configured, models_in_use
from routing.provider.health import rested_for
from routing.provider.models import Provider
from routing.provider.signals import provider_trouble
from routing.provider.spend import DAY_SECONDS, has_an_address_spent_its_share, is_capped, todays_key

REMINDER_SECONDS = 3600


@shared_task(queue="alerts", every=10)  # type: ignore[untyped-decorator]
def report_trouble() -> None:
    """Apart from the calls themselves, because `ask` and the evals make calls too and must alert nobody."""
    for model in models_in_use():
        failure = rested_for(model)
        if failure and counters.hit(f"provider:told:{model}", REMINDER_SECONDS) == 1:
            text = _("The model %(model)s keeps failing, so the bot is answering without it.") % {
                "model": model
            }
            provider_trouble.send(Provider, text=f"{text} {failure.explanation}")
    if is_configured() and is_capped(Provider.load()) and counters.hit(todays_key("told"), DAY_SECONDS) == 1:
        text = _(
            "Today's spending cap is reached, so the bot is answering without the model until midnight UTC."
        )
        provider_trouble.send(Provider, text=text)
    if has_an_address_spent_its_share() and counters.hit(todays_key("told of share"), DAY_SECONDS) == 1:
        text = _(
            "One network address has spent a tenth of today's cap, and is answered without the model until "
            "midnight UTC. If all customers come through one proxy, check SUPPORTBOT_PROXY_COUNT."
        )
        provider_trouble.send(Provider, text=text)
