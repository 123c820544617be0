from typing import Any

from rest_framework import serializers

from policies.catalogue.models import Order, Product, Record
from policies.knowledge.models import Article
from policies.models.business import validate_language


class Lines(serializers.ListField):
    """A list in JSON, and one to a line in the table."""

    child = serializers.CharField(max_length=500)

    def to_internal_value(self, data: Any) -> Any:
        return "\n".join(super().to_internal_value(data))


class Texts(serializers.DictField):
    def to_internal_value(self, data: Any) -> Any:
        texts = super().to_internal_value(data)
        for language in texts:
            validate_language(language)
        return texts


class Attributes(serializers.DictField):
    child = serializers.CharField(max_length=500)

    def to_internal_value(self, data: Any) -> Any:
        pairs = super().to_internal_value(data).items()
        names = serializers.RegexField(r"^[^:\n]+$", max_length=100)
        return "\n".join(f"{names.run_validation(name)}: {' '.join(value.split())}" for name, value in pairs)


class RecordSerializer(serializers.ModelSerializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        """A misspelt field would otherwise be dropped without a word."""
        if isinstance(data, dict) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({ascii(name)[1:-1]: ["Unknown field."] for name in unknown})
        return super().to_internal_value(data)


class LineItemSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=500)
    sku = serializers.CharField(max_length=64, required=False, allow_blank=True)
    quantity = serializers.DecimalField(14, 3, required=False)
    price = serializers.DecimalField(14, 2, required=False, help_text="Of one unit.")


class WithdrawableSerializer(RecordSerializer):
    published = serializers.BooleanField(required=False, help_text="False removes the record.")


class OrderSerializer(RecordSerializer):
    line_items = LineItemSerializer(many=True, required=False, help_text="In place of `items`.")
    stage = serializers.CharField(
        max_length=64,
        help_text="For an order: processing, shipped, ready, delivered, cancelled or returned. "
        "Otherwise the key of one of its kind's stages.",
    )
    details = serializers.DictField(
        child=serializers.CharField(allow_blank=True), required=False, help_text="The fields of its kind."
    )
    items = Lines(required=False, help_text="Each is a product's SKU, or any name.")
    categories = Lines(required=False, help_text="Not needed if the items are SKUs.")

    class Meta:
        model = Order
        exclude = ["id", "kind", "number_key", "number_shape", "is_demo"]


class OtherRecordSerializer(OrderSerializer):
    kind = serializers.CharField(required=False, help_text="Its key. Needed if there are several kinds.")
    categories = None  # type: ignore[assignment]

    class Meta:
        model = Record
        fields = [
            *("kind", "number", "stage", "customer_id", "email", "phone", "name"),
            *("items", "line_items", "details"),
        ]
        validators: list[Any] = []


class ProductSerializer(WithdrawableSerializer):
    sku = serializers.CharField(max_length=64)
    name = Texts(
        child=serializers.CharField(allow_blank=True),
        required=False,
        help_text='By language: {"en": "Floor lamp"}. A new product needs a name and a price.',
    )
    attributes = Texts(child=Attributes(), required=False, help_text='{"en": {"Height": "150 cm"}}')

    class Meta:
        model = Product
        exclude = ["id", "terms", "is_demo"]
        extra_kwargs = {"price": {"required": False}}


class ArticleSerializer(WithdrawableSerializer):
    body = serializers.CharField(
        required=False, help_text="Plain text, Markdown or HTML. A new article needs it."
    )
    language = serializers.CharField(required=False, help_text="Left out, it is told from the text.")
    questions = Lines(required=False, help_text="Other ways to ask.")
    audiences = Lines(required=False, help_text="Groups of signed-in users. Empty means everyone.")

    class Meta:
        model = Article
        fields = ["title", "body", "questions", "language", "url", "audiences", "published"]
        validators: list[Any] = []


class CountsSerializer(serializers.Serializer[Any]):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    removed = serializers.IntegerField(required=False, help_text="Given if any was.")
    notes = serializers.ListField(child=serializers.CharField(), required=False)
