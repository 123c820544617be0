from releases.admin import history, runs, scenarios

__all__ = ["history", "runs", "scenarios"]
