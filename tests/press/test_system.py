import pytest

from dicepress.documents.plan import Part, Publication
from dicepress.layout import pango
from dicepress.press.proof import Copy
from dicepress.problems import MachineError
from dicepress.publish import write


def test_without_harfbuzz_subset_fonts_are_still_cut_down(monkeypatch):
    from dicepress.press.engine import fonts, typeset

    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    assert 1000 < len(fonts.embed(typeset.typeset(Copy("Text")).faces.values(), {})) < 10_000


def test_without_pango_printing_says_what_to_install_and_nothing_else(tmp_path, monkeypatch, capfd):
    # This is how WeasyPrint fails. Workers inherit the search path.
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(MachineError) as raised:
        write([Publication("book", "Book", (Part("Text"),))], tmp_path / "out")
    assert str(raised.value) == str(pango.pango_is_missing())
    assert capfd.readouterr() == ("", "")
