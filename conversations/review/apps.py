from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReviewConfig(AppConfig):
    name = "conversations.review"
    verbose_name = _("Learning")

    def ready(self) -> None:
        from conversations.review.labels import on_answer_marked
        from conversations.review.tasks import queue_danger_check
        from conversations.signals import answer_marked, message_added

        answer_marked.connect(on_answer_marked)
        message_added.connect(queue_danger_check)
