import datetime
import struct
import zipfile

import pytest

from tests.cards.sheets import errors, pairs, save, save_workbook, warnings
from voicehost.cards.sheet import MAX_BYTES

HEADER = ["Question", "Answer"]
MOON = datetime.date(1969, 7, 20)
SHEET = "xl/worksheets/sheet1.xml"


def rewritten(path, change):
    """The workbook, with its first sheet's XML changed."""
    with zipfile.ZipFile(path) as original:
        parts = {name: original.read(name) for name in original.namelist()}
    sheet = parts.pop(SHEET)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy:
        for name, content in (parts | {SHEET: change(sheet)}).items():
            copy.writestr(name, content)
    return path


@pytest.fixture
def workbook(tmp_path):
    return save_workbook(tmp_path, Quiz=[HEADER, ["Who is it?", "Al"], ["Who else?", "Bo"]])


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        (1966.0, "1966"),
        (0.1 + 0.2, "0.3"),
        (299792458000, "299792458000"),
        (0, "0"),
        (False, "False"),
        ((0.07, "0%"), "7%"),
        ((7, "000"), "007"),
        ((9.75, "# ?/?"), "9 3/4"),
        ((200, "[$£-809]#,##0"), "£200"),
        ((200, "[$-409]0"), "200"),
        (MOON, "20 July 1969"),
        ((MOON, "mmm-yy"), "July 1969"),
        ((MOON, "d-mmm"), "20 July"),
        (datetime.time(10, 30), "10:30"),
    ],
)
def test_a_cell_is_read_as_it_was_typed(tmp_path, cell, answer):
    assert pairs(save_workbook(tmp_path, Quiz=[HEADER, ["What is it?", cell]])) == [("What is it?", answer)]


@pytest.mark.parametrize(("cell", "error"), [("#REF!", "spreadsheet error #REF!"), ("=1+1", "not a formula")])
def test_a_formula_without_a_value_is_an_error(tmp_path, cell, error):
    assert error in errors(save_workbook(tmp_path, Quiz=[HEADER, ["What is it?", cell]]))


def test_every_sheet_of_questions_is_read_and_the_others_are_named(tmp_path):
    path = save_workbook(
        tmp_path,
        Notes=[["Bring crisps"]],
        One=[["Round one"], [], [None, *HEADER], [None, "Who is it?", "Al"]],
        Empty=[],
        Two=[["Who else?", "Bo"]],
        Hidden=[HEADER, ["Who hides?", "Cy"]],
    )
    assert pairs(path) == [("Who is it?", "Al"), ("Who else?", "Bo")]
    assert 'left out the sheet "Notes"' in warnings(path)
    assert '"Hidden", which is hidden' in warnings(path)


def test_an_error_names_its_sheet_and_row(tmp_path):
    path = save_workbook(tmp_path, One=[HEADER, ["Who is it?", "Al"]], Two=[HEADER, [], ["Who else?"]])
    assert 'sheet "Two", row 3' in errors(path)


def test_sheets_for_different_games_are_refused(tmp_path):
    path = save_workbook(tmp_path, Quiz=[HEADER, ["Who is it?", "Al"]], Us=[["Question"], ["Who snores?"]])
    assert "each game its own file" in errors(path)


def test_the_content_decides_the_kind_of_file(workbook):
    assert len(pairs(workbook.rename(workbook.with_suffix(".csv")))) == 2


def test_a_wrongly_stated_size_loses_no_rows(workbook):
    assert len(pairs(rewritten(workbook, lambda xml: xml.replace(b'ref="A1:B3"', b'ref="A1:A1"')))) == 2


def test_a_workbook_that_unpacks_beyond_the_limit_is_refused(workbook):
    assert "20 MB" in errors(rewritten(workbook, lambda xml: xml + b" " * MAX_BYTES))


def test_a_workbook_that_understates_its_size_is_refused(workbook):
    data = bytearray(rewritten(workbook, lambda xml: xml + b" " * MAX_BYTES).read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)
    assert "damaged" in errors(save(workbook.parent, bytes(data), "small.xlsx"))


def test_xml_entities_are_not_expanded(workbook):
    assert "damaged" in errors(rewritten(workbook, lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml))


def test_a_row_far_below_the_others_is_refused(workbook):
    assert "50,000 rows" in errors(rewritten(workbook, lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999"')))


def test_an_old_workbook_that_cannot_be_read_is_told_how_to_become_a_new_one(tmp_path):
    assert "save it again, as XLSX" in errors(save(tmp_path, b"\xd0\xcf\x11\xe0" + bytes(500), "quiz.xls"))


def test_a_strict_open_xml_workbook_is_read(workbook):
    with zipfile.ZipFile(workbook) as usual:
        parts = {name: usual.read(name) for name in usual.namelist()}
    with zipfile.ZipFile(workbook, "w") as strict:
        for name, content in parts.items():
            content = content.replace(
                b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"
            )
            content = content.replace(
                b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/"
            )
            strict.writestr(name, content)
    assert pairs(workbook) == [("Who is it?", "Al"), ("Who else?", "Bo")]
