from django.urls import path

from conversations.widget import views

app_name = "widget"
urlpatterns = [
    path("", views.home, name="home"),
    path("chat/", views.chat, name="chat"),
]
