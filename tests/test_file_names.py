import pytest

from dicepress.file_names import safe_file_name


@pytest.mark.parametrize(
    ("name", "safe"),
    [("nul", "_nul"), ("con/rulebook.pdf", "_con/rulebook.pdf"), ("a/COM1.tar.gz", "a/_COM1.tar.gz"),
     ("conan/aux-1.csv", "conan/aux-1.csv"), ("com10", "com10")],
)  # fmt: skip
def test_names_that_windows_reserves_are_changed(name, safe):
    assert safe_file_name(name) == safe
