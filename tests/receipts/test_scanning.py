"""The real child process, with the real OCR."""

import threading
from datetime import date

import pytest
from PIL import Image

from handrail.errors import Cancelled
from handrail.receipts.details import details_in
from handrail.receipts.scanning import scan
from support.receipts import picture, write_pdf


def tagged_as_turned(path):
    tags = Image.Exif()
    tags[0x0112] = 6
    picture().resize((3360, 2952)).rotate(90, expand=True).save(path, "JPEG", exif=tags)


SAVED = {
    "a large photo with its turn in a tag": tagged_as_turned,
    "sideways and tilted": lambda path: (
        picture().rotate(94, expand=True, fillcolor="white").save(path, "PNG")
    ),
    "an upside-down scan": lambda path: picture().rotate(180).save(path, "PDF"),
    "a PDF with text": write_pdf,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_receipt_reads_the_same_however_it_was_saved(how, tmp_path):
    SAVED[how](tmp_path / "receipt")
    rows = scan(tmp_path / "receipt", tmp_path / "pages", threading.Event())
    found = details_in(rows, date(2027, 3, 3), "en_GB").found
    assert [found[each].value for each in ("total", "date", "merchant")] == [
        40.15,
        "2027-02-17",
        "Harbour Cafe Ltd",
    ]
    assert found["merchant"].box[3] < 0.3 < 0.55 < found["total"].box[1]
    assert (tmp_path / "pages" / "0.png").exists()


def test_a_broken_file_gives_nothing_and_a_reading_can_be_stopped(tmp_path):
    (file := tmp_path / "cut.jpg").write_bytes(b"\xff\xd8\xff\xe0 cut off")
    cancel = threading.Event()
    assert scan(file, tmp_path, cancel) == []
    cancel.set()
    with pytest.raises(Cancelled):
        scan(file, tmp_path, cancel)
