"""Limits on the work that a project's files may cause. Work is counted, never timed, so all machines agree."""


class OverBudget(Exception):
    """Its text is a phrase for the author, such as "it takes more than 1,000 steps"."""


class Budget:
    """A limit for each job, such as one figure, and another for all the jobs together.

    Each job adds an `allowance` to what they share, enough for an ordinary one. So a long book of ordinary jobs never
    runs out, and a few heavy ones pass, but many heavy ones do not.
    """

    def __init__(self, unit: str, each: int, together: int, allowance: int) -> None:
        self._unit, self._each, self._together, self._allowance = unit, each, together, allowance
        self.start_again()

    def start_again(self) -> None:
        self._shared: float = self._together
        self._granted: float = self._each
        self.left: float = self._each
        """What the current job may still spend."""

    def start_job(self) -> None:
        spent = self._granted - self.left
        self._shared = min(self._shared - spent + self._allowance, self._together)
        self.left = self._granted = min(self._each, self._shared)

    def spend(self, amount: float) -> None:
        """Called before the work is done, where its size can be foreseen. What is refused is not charged."""
        if amount <= self.left:
            self.left -= amount
        elif self._granted < self._each and amount <= self._each:
            raise OverBudget(f"with the project's other files, it takes more than {self._together:,} {self._unit}")
        else:
            raise OverBudget(f"it takes more than {self._each:,} {self._unit}")
