from django import template
from django.template import Context

from releases.runs.standing import model_is_untested

register = template.Library()


@register.inclusion_tag("releases/model_notice.html", takes_context=True)
def model_notice(context: Context) -> dict[str, object]:
    """Asks for a new run when the model has changed. Any staff page may show it."""
    return {"is_untested": model_is_untested(), "perms": context.get("perms")}
