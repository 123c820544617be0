from importlib import import_module

from django.apps import AppConfig


class SupportbotConfig(AppConfig):
    name = "supportbot"

    def ready(self) -> None:
        import_module("supportbot.celery")
        import_module("supportbot.checks")
        import_module("supportbot.sessions")
