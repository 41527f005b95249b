import pytest

from dicepress import ContentError


@pytest.fixture
def refused(typeset):
    """The lines of the error that printing some HTML gives."""

    def make(*pieces, **more):
        with pytest.raises(ContentError) as raised:
            typeset(*pieces, **more)
        return [str(problem) for problem in raised.value.problems]

    return make
