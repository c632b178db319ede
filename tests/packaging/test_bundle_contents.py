import json
import runpy
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

import handrail
from bootstrap.steps import SetupError
from bundle import contents, description, freezing, licences, llama
from handrail.children import CHILD_MODULES


def distribution(folder, name, files):
    record = folder / f"{name}-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\nLicense-Expression: MIT\n")
    paths = [file.replace("INFO", record.name) for file in files]
    (record / "RECORD").write_text("".join(f"{path},,\n" for path in paths))
    for path in paths:
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(path)
    return metadata.PathDistribution(record)


@pytest.mark.parametrize(
    ("destination", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/QtCore.abi3.so", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("handrail/_data/resources/translations/handrail_zh_CN.qm", True),
        ("llama_cpp/lib/ggml-vulkan.dll", True),
        ("libQt6Quick.so.6", False),
        ("PySide6\\Qt6Qml.dll", False),
        ("PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("vulkan-1.dll", False),
        ("handrail-0.1.0.dist-info/direct_url.json", False),
    ],
)
def test_what_is_kept(destination, wanted):
    assert contents.is_wanted(destination) == wanted


def test_the_children_ship_and_training_does_not():
    modules = contents.own_modules(Path(handrail.__file__).parent)
    assert {*CHILD_MODULES, "handrail.demo.__main__"} <= set(modules)
    assert not [name for name in modules if "training" in name.split(".")]


def test_the_size_limit_counts_no_models(tmp_path, monkeypatch):
    monkeypatch.setattr(description, "SIZE_LIMIT", 100)
    (tmp_path / "embedder.gguf").write_bytes(bytes(500))
    (tmp_path / "library").write_bytes(bytes(99))
    assert freezing.require_within_limit(tmp_path) == 99
    (tmp_path / "one-more").write_bytes(b"x")
    with pytest.raises(SetupError, match=r"largest files:\n.* library"):
        freezing.require_within_limit(tmp_path)


def test_only_what_ships_has_its_licence_gathered(tmp_path):
    used = distribution(tmp_path, "used", ["used.py", "INFO/licenses/LICENSE"])
    unused = distribution(tmp_path, "unused", ["unused.py"])
    shipped = licences.shipped_distributions([tmp_path / "used.py", Path(json.__file__)], [used, unused], [])
    licences.write_licences([licences.component_of(each) for each in shipped], tmp_path / "out")
    assert "\nused 1.0: MIT\n\n" in (tmp_path / "out" / "README.txt").read_text()
    assert (tmp_path / "out" / "used" / "LICENSE").read_text().endswith("licenses/LICENSE")


def test_a_file_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(SetupError, match="libstranger"):
        licences.shipped_distributions([tmp_path / "libstranger.so"], [], [tmp_path / "ours"])


def test_a_wheel_with_no_licence_text_stops_the_build(tmp_path):
    with pytest.raises(SetupError, match=r"bare 1\.0 comes with no licence text"):
        licences.component_of(distribution(tmp_path, "bare", ["bare.py", "INFO/sboms/crates.json"]))


def test_qt_ships_with_the_lgpl_and_an_offer_of_its_source():
    texts = licences.component_of(metadata.distribution("PySide6_Essentials")).texts
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["LGPL-3.0.txt"].read_text("utf-8")
    assert "three years" in texts["Qt.txt"].read_text("utf-8")


def test_the_pinned_archive_is_the_version_that_the_app_needs():
    project = tomllib.loads((description.REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"llama-cpp-python=={llama.VERSION}" in project["dependencies"]


def test_an_archive_with_another_hash_is_not_unpacked(tmp_path):
    archive = tmp_path / f"{llama.SOURCE_FOLDER}.tar.gz"
    archive.write_bytes(b"something else")
    with pytest.raises(SetupError, match="pinned SHA-256"):
        llama.provide_source(Path(sys.executable), tmp_path)
    assert not (tmp_path / llama.SOURCE_FOLDER).exists()


@pytest.mark.parametrize(("system", "gpu"), [("linux", "VULKAN"), ("win32", "VULKAN"), ("darwin", "METAL")])
def test_llama_is_never_tuned_to_the_build_machine(system, gpu):
    wanted = {"-DGGML_NATIVE=OFF", "-DGGML_BACKEND_DL=ON", "-DGGML_CPU_ALL_VARIANTS=ON", f"-DGGML_{gpu}=ON"}
    assert wanted <= set(llama.cmake_options(system, "arm64"))


def test_qt_brings_none_of_the_builders_openssl(monkeypatch):
    own = [("Qt6Network.dll", "PySide6")]
    qt = SimpleNamespace(
        add_qt6_dependencies=lambda _: (["PySide6.QtCore"], list(own), []),
        pyside6_library_info=SimpleNamespace(collect_qtnetwork_files=lambda: [("libssl-3-x64.dll", ".")]),
    )
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.hooks.qt", qt)
    folder = Path(contents.__file__).parent
    assert runpy.run_path(str(folder / "hooks" / "hook-PySide6.QtNetwork.py"))["binaries"] == own
    assert 'hookspath=[str(Path(SPECPATH, "hooks"))]' in (folder / "handrail.spec").read_text("utf-8")
