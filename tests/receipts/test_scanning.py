"""The real child process, with the real OCR."""

import shutil
import subprocess
import sys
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


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_whole_claim_from_a_photo_opens_no_connection(tmp_path, home):
    home.mkdir()
    (home / "settings.toml").write_text('model = "smollm2-135m"\nlocale = "en_GB"\n')
    picture().save(tmp_path / "cafe.jpg")
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg", "-o", tmp_path / "calls"]
    chat = [sys.executable, "-m", "handrail", "chat", "--json", "--today", "2027-03-03"]
    said = f"/attach {tmp_path / 'cafe.jpg'}\n/claim-expense\nmeals\nyes\n"
    events = subprocess.run([*watch, *chat], input=said, capture_output=True, text=True, check=True).stdout
    assert '"amount":40.15' in events and '"outcome":"done"' in events
    assert "AF_INET" not in (tmp_path / "calls").read_text()
