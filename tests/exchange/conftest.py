import pytest

from dicepress.exchange.importers import read_tables
from dicepress.problems import ContentError


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Saves a file and imports it."""
    monkeypatch.chdir(tmp_path)

    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_tables(path, **options)

    return read


@pytest.fixture
def faults(read):
    """The messages with which a file with no sound table is refused."""

    def faults(name, content):
        with pytest.raises(ContentError) as refusal:
            read(name, content)
        return str(refusal.value)

    return faults
