from django.urls import path

from supportbot.operations import views

urlpatterns = [path("metrics", views.metrics, name="metrics"), path("health", views.health, name="health")]
