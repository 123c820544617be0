from django.urls import path

from policies.catalogue.api.views import ArticlesView, OrdersView, ProductsView, RecordsView

urlpatterns = [
    path("orders/", OrdersView.as_view(), name="bulk_orders"),
    path("records/", RecordsView.as_view(), name="bulk_records"),
    path("products/", ProductsView.as_view(), name="bulk_products"),
    path("articles/", ArticlesView.as_view(), name="bulk_articles"),
]
