from django.urls import path

from conversations.channels.web.widget import views

app_name = "widget"
urlpatterns = [
    path("", views.home, name="home"),
    path("chat/", views.chat, name="chat"),
]
