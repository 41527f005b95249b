"""Files to the model: YAML, house rules and cross-checks."""

from dicepress.loading.folders import find_project
from dicepress.loading.reader import load_project, read_project

__all__ = ["find_project", "load_project", "read_project"]
