from routing.models.conditions import ConditionRow, ConditionTable, Option, Question
from routing.models.live import ClosedTopic, Switches
from routing.models.operations import Operation
from routing.models.revisions import DraftPack, DraftStamp, PackVersion, Revision
from routing.models.routes import Route
from routing.models.topics import LearnedExample, Signal, StopTopic, Topic

__all__ = [
    "ClosedTopic",
    "ConditionRow",
    "ConditionTable",
    "DraftPack",
    "DraftStamp",
    "LearnedExample",
    "Operation",
    "Option",
    "PackVersion",
    "Question",
    "Revision",
    "Route",
    "Signal",
    "StopTopic",
    "Switches",
    "Topic",
]
