"""Sent inside the transaction, with the conversation locked, so a receiver's rows commit with the change.

A receiver only writes rows; anything slow belongs in a task that it queues on commit.
"""

from django.dispatch import Signal

# `message`: notes and suggestions too, so look at its `kind`.
message_added = Signal()
# `message`, an answer whose `helpfulness` the customer has changed.
answer_marked = Signal()
# `event`
event_recorded = Signal()
# `handoff`, and `change`: "opened", "escalated" or "transferred". Every new report of danger escalates.
handed_over = Signal()
# `handoff`
claimed = Signal()
# `handoff`, with its `outcome` set.
handoff_ended = Signal()
# `conversation`
closed = Signal()
# `conversation`, whose replies now go to another e-mail address.
address_changed = Signal()
