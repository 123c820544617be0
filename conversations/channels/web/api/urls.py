from django.urls import path

from conversations.channels.web.api.messages import MessagesView, long_polled
from conversations.channels.web.api.photos import PhotosView, PhotoView
from conversations.channels.web.api.threads import PHOTO_THREADS, pooled
from conversations.channels.web.api.views import (
    CancelView,
    ConfigView,
    IdentityView,
    MarkView,
    RatingView,
    StartView,
)

app_name = "api"
urlpatterns = [
    path("conversations/<uuid:id>/messages/", long_polled(MessagesView.as_view()), name="messages"),
    path("conversations/", pooled(StartView.as_view()), name="start"),
    path("conversations/<uuid:id>/photos/", pooled(PhotosView.as_view(), PHOTO_THREADS), name="photos"),
    path("conversations/<uuid:id>/photos/<int:message_id>/", pooled(PhotoView.as_view()), name="photo"),
    path("conversations/<uuid:id>/rating/", pooled(RatingView.as_view()), name="rating"),
    path("conversations/<uuid:id>/marks/", pooled(MarkView.as_view()), name="mark"),
    path("conversations/<uuid:id>/cancel/", pooled(CancelView.as_view()), name="cancel"),
    path("conversations/<uuid:id>/identity/", pooled(IdentityView.as_view()), name="identity"),
    path("config/", pooled(ConfigView.as_view()), name="config"),
]
