"""A number is typed once: change it, and every page follows."""

import shutil

from dicepress import bundled
from printed_files import Printed


def test_one_value_reaches_the_book_the_sheet_the_odds_and_the_example(cli, mudball, tmp_path):
    def printed(folder):
        only = ("--only", "mudball/rulebook", "--only", "mudball/referee-sheet")
        assert cli("build", folder, "--out", tmp_path / "out", *only).exit_code == 0
        return Printed(tmp_path / "out/mudball/rulebook.pdf"), Printed(tmp_path / "out/mudball/referee-sheet.pdf")

    book, sheet = printed(mudball())
    assert all(words in book for words in ("and needs 10, which is 16.7%", "+2 41.7%", "needing 10"))
    assert "need 10" in sheet
    book, sheet = printed(mudball(("goal: 10", "goal: 8")))
    assert all(words in book for words in ("and needs 8, which is 41.7%", "+2 72.2%", "needing 8"))
    assert "need 8" in sheet
    assert "needs 10" not in book


def test_a_claim_that_has_become_false_stops_the_build_and_leaves_the_last_pdf(cli, mudball, tmp_path):
    arguments = ("--out", tmp_path / "out", "--only", "mudball/referee-sheet")
    assert cli("build", mudball(), *arguments).exit_code == 0
    good = (tmp_path / "out/mudball/referee-sheet.pdf").read_bytes()
    result = cli("build", mudball(("kick: 2d6", "kick: 2d8")), *arguments)
    assert result.exit_code == 1
    assert "the claim 'long_kick' is false: it states 1 in 6, but the rules give 1 in 2.3" in result.stderr
    assert (tmp_path / "out/mudball/referee-sheet.pdf").read_bytes() == good


def test_the_same_holds_for_a_bundled_game(cli, tmp_path):
    folder = shutil.copytree(bundled.CONTENT / "trollball", tmp_path / "trollball")
    [values] = [path for path in folder.glob("*.yaml") if "field_length: 153" in path.read_text("utf-8")]
    values.write_text(values.read_text("utf-8").replace("field_length: 153", "field_length: 171"), "utf-8")
    assert cli("build", folder, "--out", tmp_path / "out", "--only", "trollball/referee-sheet").exit_code == 0
    sheet = Printed(tmp_path / "out/trollball/referee-sheet.pdf")
    assert ("171" in sheet, "153" in sheet) == (True, False)
