"""The queue as staff see it: groups of like messages, the biggest first."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Count, F, Max, QuerySet, Window
from django.db.models.functions import RowNumber

from conversations.review.models import Item

GROUPS_PER_PAGE = 15
# Staff label only what they can read. The rest of a larger group comes up next.
SHOWN_PER_GROUP = 40


@dataclass(frozen=True)
class Group:
    key: UUID
    size: int
    items: list[Item]

    @property
    def is_from_model(self) -> bool:
        return any(item.is_from_model for item in self.items)

    @property
    def suggestion(self) -> str:
        """The commonest label. The local engine's count only where the model has given none."""
        is_from_model = self.is_from_model
        votes = Counter(item.suggestion for item in self.items if item.is_from_model == is_from_model)
        return votes.most_common(1)[0][0]

    @property
    def hidden(self) -> int:
        return self.size - len(self.items)


def page_of_groups(items: QuerySet[Item], number: str | None) -> tuple["Page[tuple[UUID, int]]", list[Group]]:
    sizes = items.values_list("group").annotate(size=Count("pk")).alias(newest=Max("pk"))
    page = Paginator(sizes.order_by("-size", "-newest"), GROUPS_PER_PAGE).get_page(number)
    place = Window(RowNumber(), partition_by=F("group"), order_by="-pk")
    on_page = items.filter(group__in=[key for key, _size in page]).annotate(place=place)
    newest = [pk for pk, _place in on_page.filter(place__lte=SHOWN_PER_GROUP).values_list("pk", "place")]
    shown = Item.objects.filter(pk__in=newest).annotate(conversation_id=F("message__conversation"))
    members = defaultdict(list)
    for item in shown.defer("vector").order_by("-pk"):
        members[item.group].append(item)
    return page, [Group(key, size, list(members[key])) for key, size in page if members[key]]
