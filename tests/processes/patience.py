"""A worker that includes this calls the model however long a slow machine has kept the message queued."""

from routing.provider import usage

usage.MODEL_SECONDS = 600
