from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from conversations.channels.views import webhook
from conversations.channels.web.api.photos import staff_photo
from conversations.channels.web.api.threads import pooled
from supportbot.views import healthz

urlpatterns = [
    path("api/v1/", include("conversations.channels.web.api.urls")),
    path("api/v1/", include("policies.catalogue.api.urls")),
    path("api/v1/staff/", include("conversations.staff_api.urls")),
    path("channels/<int:pk>/webhook/", webhook, name="channel_webhook"),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api_docs"),
    path("healthz", pooled(healthz), name="healthz"),
    path("", include("supportbot.operations.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("admin/photos/<int:message_id>/", admin.site.admin_view(staff_photo), name="staff_photo"),
    path("admin/", admin.site.urls),
    path("", include("conversations.channels.web.widget.urls")),
]
