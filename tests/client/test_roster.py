"""Lists of names in files, as the page reads them. `roster.test.js` has the layouts."""

import io
import zipfile
from pathlib import Path
from random import Random

import openpyxl
import pytest
import xlsxwriter

from rummikub.tables.names import name_key, read_name
from tests.support.client import ask_node

HERE = Path(__file__).parent
FIXTURES = HERE.parent / "fixtures"

WESTERN = ["Ann Smith", "Jürgen Müller", "Zoë de Vries", "Mary Jo O'Neil", "José Muñoz"]
HEBREW = ["דוד כהן", "שרה לוי", "אבי מזרחי", "מיכל אברהם", "דניאל שלום", "תמר בן דוד"]
KOREAN = ["김민준", "이서연", "박지호", "최수아", "정도윤", "강하은", "조예준"]


@pytest.fixture
def read(tmp_path):
    """For each file, the names in each of its tables, or the refusal."""

    def read_all(*files):
        paths = [tmp_path / str(number) for number in range(len(files))]
        for path, content in zip(paths, files, strict=True):
            path.write_bytes(content)
        return ask_node(HERE / "read_lists.js", list(map(str, paths)))

    return read_all


def csv(names, encoding):
    rows = [f"{number};{name}\r\n" for number, name in enumerate(names, 1)]
    return "".join(rows).encode(encoding)


def workbook(*sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_files_that_libreoffice_saved_are_read(read):
    files = [(FIXTURES / name).read_bytes() for name in ("club.ods", "club.xls")]
    assert read(*files) == [[[*WESTERN, "김민준"]]] * 2


def test_a_workbook_gives_what_its_cells_show_and_its_hidden_sheets_last(read):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        hidden, _, sheet = (book.add_worksheet() for _ in range(3))
        hidden.write_column("A1", KOREAN)
        sheet.activate()
        hidden.hide()
        sheet.merge_range("B2:D2", "Club night")
        sheet.write_row("B4", ["Joined", "Name", "Paid"])
        sheet.write_column("B5", [46000] * 5, book.add_format({"num_format": "d mmm yy"}))
        sheet.write_column("C5", WESTERN)
        sheet.write_column("D5", [True] * 5)
        sheet.write_rich_string("C5", "Ann ", book.add_format({"bold": True}), "Smith")
        sheet.write_formula("C6", '="Jürgen "&"Müller"', value=WESTERN[1])
        sheet.write_url("C7", "mailto:z@example.com", string=WESTERN[2])
    assert read(file.getvalue()) == [[WESTERN, KOREAN]]


def test_a_sheet_of_notes_comes_after_the_names(read):
    assert read(workbook([["Read me"]], [[name] for name in WESTERN])) == [[WESTERN, ["Read me"]]]


def test_256_names_across_a_row_are_read(read):
    names = [f"Player {number}" for number in range(1, 257)]
    assert read(workbook([names]), ",".join(names).encode()) == [[names]] * 2


def test_unicode_text_has_one_reading(read):
    names = WESTERN + KOREAN
    marked = [b"\xfe\xff" + csv(names, "utf-16-be"), csv(names, "utf-16"), csv(names, "utf-8-sig")]
    assert read(*marked, csv(names, "utf-8"), csv(WESTERN, "utf-8")) == [[names]] * 4 + [[WESTERN]]


def test_one_accent_among_many_plain_words_is_still_read_as_utf_8(read):
    names = ["Jan van den Berg", "Anne de Groot", "Hendrik", "Steven", "Sander", "Zoë"]
    assert read("\n".join(names).encode())[0][0] == names


def test_windows_text_is_guessed_right_and_has_other_readings(read):
    lists = {"cp1252": WESTERN, "cp949": KOREAN, "cp1255": HEBREW}
    for names, readings in zip(lists.values(), read(*map(csv, lists.values(), lists)), strict=True):
        assert readings[0] == names
        assert len(readings) > 1


def test_the_right_reading_is_always_offered_for_a_code_page(read):
    cases = [
        (WESTERN, "mac_roman"),
        (["Ann", "Bo", "Zoë"], "mac_roman"),
        (KOREAN[:3], "cp949"),
        (["Łukasz", "Żaneta", "Jiří"], "cp1250"),
        (["Иван", "Ольга", "Пётр"], "cp1251"),
        (["Ayşe", "Çağla", "Doğan"], "cp1254"),
        (["佐藤", "鈴木", "高橋"], "cp932"),
    ]
    for (names, _), readings in zip(cases, read(*(csv(*case) for case in cases)), strict=True):
        assert names in readings


def test_a_file_that_is_no_list_is_refused_for_its_cause(read):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as document:
        document.writestr("word/document.xml", "<p>Ann</p>")
    many = [[f"Player {number}"] for number in range(1001)]
    cases = {
        b"": "empty",
        b",,\r\n,,\r\n": "empty",
        workbook([]): "empty",
        workbook(many): "too_large",
        b"Ann\n" * 100_000: "too_large",
        b"Ann," * 100_000: "too_large",
        workbook(many[:5])[:-200]: "not_a_list",
        archive.getvalue(): "not_a_list",
        b"%PDF-1.7\nAnn": "not_a_list",
        b"<html><td>Ann</td>": "not_a_list",
        rb"{\rtf1 Ann}": "not_a_list",
        Random(0).randbytes(5000): "not_a_list",
    }
    assert read(*cases) == list(cases.values())


def refused(names):
    """The places of those that Python would not take."""
    places, keys = [], set()
    for place, name in enumerate(names):
        try:
            is_taken = read_name(name) == name and name_key(name) not in keys
        except ValueError:
            is_taken = False
        keys.add(name_key(name))
        places += [] if is_taken else [place]
    return places


def test_the_page_objects_to_just_the_names_that_python_refuses_and_mends_them():
    rng = Random(0)
    pieces = [*"aAß?2 é🦊김\uff21\u0301\u200d\u202e\u3164\u00a0\x07\x85", "ss", "Westhuizen"]
    texts = [
        "\n".join("".join(rng.choices(pieces, k=rng.choice((1, 2, 3, 16)))) for _ in range(20))
        for _ in range(300)
    ]
    kinds = set()
    for answer in ask_node(HERE / "check_names.js", texts):
        names, problems = answer["names"], answer["problems"]
        assert [problem["place"] for problem in problems] == refused(names), names
        mended = {problem["place"]: problem.get("mended") for problem in problems}
        assert (
            refused([new for at, name in enumerate(names) if (new := mended.get(at, name))]) == []
        )
        kinds |= {problem["kind"] for problem in problems}
    assert kinds == {"unreadable", "too_long", "repeated"}
