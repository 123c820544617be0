from celery import Celery

app = Celery("supportbot")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Other threads would otherwise get an empty default app.
app.set_default()
