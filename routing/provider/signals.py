from django.dispatch import Signal

# The model is being rested, or today's cap is spent. Argument: `text`, for staff.
provider_trouble = Signal()
