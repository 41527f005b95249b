import shutil
import sys

import pytest

from dicepress.layout.pango import pango_is_missing


@pytest.mark.parametrize(
    ("platform", "manager", "advice"),
    [
        ("linux", "apt-get", "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
        ("linux", "dnf", "dnf install -y pango"),
        ("linux", None, "your system's pango"),
        ("darwin", "brew", "brew install pango"),
        ("darwin", None, "Install Homebrew"),
        ("win32", None, "pacman -S mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_the_advice_suits_the_system_and_offers_a_way_without_an_administrator(monkeypatch, platform, manager, advice):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
    message = str(pango_is_missing())
    assert advice in message
    assert "micromamba create -n dicepress -c conda-forge python pip pango" in message
