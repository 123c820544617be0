from rest_framework.routers import SimpleRouter

from conversations.operations.api import Proposals
from conversations.staff_api.conversations import Conversations
from conversations.staff_api.tickets import Tickets

router = SimpleRouter()
router.register("conversations", Conversations)
router.register("tickets", Tickets)
router.register("proposals", Proposals)

app_name = "staff_api"
urlpatterns = router.urls
