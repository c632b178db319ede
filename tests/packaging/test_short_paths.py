"""The real pip, on a source archive with the longest path of llama.cpp's and the longest that is compiled."""

import hashlib
import io
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from bootstrap import llama_wheel, short_paths
from bundle import llama

COMPILED = "vendor/llama.cpp/ggml/".ljust(99, "c")
WEB_PAGE = "vendor/llama.cpp/ui/".ljust(190, "w")
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
# It fails where Windows would have, and builds a wheel that holds the compiled file.
BACKEND = f"""
import pathlib, tempfile, zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    temp = len("C:/Users/a-name-of-20-letters/AppData/Local/Temp") - len(tempfile.gettempdir())
    assert max(temp + len(str(path)) for path in pathlib.Path.cwd().rglob("*")) < 260
    name = "llama_cpp_python-{llama.VERSION}"
    with zipfile.ZipFile(f"{{folder}}/{{name}}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("{COMPILED}", pathlib.Path("{COMPILED}").read_text())
        wheel.writestr(f"{{name}}.dist-info/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr(
            f"{{name}}.dist-info/METADATA",
            "Metadata-Version: 2.1\\nName: llama_cpp_python\\nVersion: {llama.VERSION}",
        )
    return f"{{name}}-py3-none-any.whl"
"""


@pytest.fixture(autouse=True)
def archive(tmp_path, monkeypatch):
    file = tmp_path / f"{llama.SOURCE_FOLDER}.tar.gz"
    with tarfile.open(file, "w:gz") as packing:
        for name, text in {
            "pyproject.toml": PROJECT,
            "backend.py": BACKEND,
            COMPILED: "",
            WEB_PAGE: "",
        }.items():
            member = tarfile.TarInfo(f"{llama.SOURCE_FOLDER}/{name}")
            member.size = len(text)
            packing.addfile(member, io.BytesIO(text.encode()))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setattr(llama, "ARCHIVE_SHA256", hashlib.sha256(file.read_bytes()).hexdigest())
    return file


def test_set_up_builds_within_the_limit_of_windows(tmp_path, monkeypatch):
    monkeypatch.setenv("HANDRAIL_BACKEND", "cpu")
    monkeypatch.setenv("CXX", "c++")
    monkeypatch.setattr(llama_wheel, "_user_cache", lambda: tmp_path / "cache")
    built = llama_wheel.provide_wheel(Path(sys.executable), f"llama-cpp-python=={llama.VERSION}")
    with zipfile.ZipFile(built) as wheel:
        assert COMPILED in wheel.namelist()


def test_so_does_the_bundle(tmp_path):
    (work := tmp_path / "work").mkdir()
    source = llama.provide_source(Path(sys.executable), work)
    assert (source / COMPILED).exists() and not (source / WEB_PAGE).exists()


def test_so_does_a_later_pip_which_extracts_all_at_once(archive, tmp_path, monkeypatch):
    script = f"import tarfile; tar = tarfile.open({str(archive)!r}); tar.getmembers(); tar.extractall()"
    (tmp_path / "pip.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    subprocess.run(short_paths.pip(Path(sys.executable)), cwd=tmp_path, check=True)
    source = tmp_path / llama.SOURCE_FOLDER
    assert (source / COMPILED).exists() and not (source / WEB_PAGE).exists()
