from typing import Any

from rest_framework import serializers

from policies.catalogue.models import Order, Product, Stage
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


class OrderSerializer(RecordSerializer):
    stage = serializers.ChoiceField(Stage.values)
    items = Lines(required=False, help_text="Each is a product's SKU, or any name.")
    categories = Lines(required=False, help_text="Not needed if the items are SKUs.")

    class Meta:
        model = Order
        exclude = ["id", "number_key", "is_demo"]


class ProductSerializer(RecordSerializer):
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


class CountsSerializer(serializers.Serializer[Any]):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
