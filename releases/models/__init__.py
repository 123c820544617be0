from releases.models.release import Release
from releases.models.run import Failure, Result, Run
from releases.models.scenario import Scenario, Turn

__all__ = ["Failure", "Release", "Result", "Run", "Scenario", "Turn"]
