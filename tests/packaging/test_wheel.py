import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_the_wheel_holds_the_data_and_no_weights_but_the_adapters(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for folder in ("app", "resources", "routines", "models/reader", "models/queries"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore", "models/catalogue.toml"):
        shutil.copy(ROOT / file, source / file)
    for weights in ("models/big.gguf", "models/model.safetensors", "app/handrail/stray.gguf"):
        (source / weights).write_bytes(b"weights")

    subprocess.run([sys.executable, "-P", "-m", "build", "--no-isolation", source], check=True)

    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
        wheel.extractall(installed)
    data = [
        path
        for folder in ("resources", "routines")
        for path in (source / folder).rglob("*")
        if path.is_file()
    ]
    assert {f"handrail/_data/{path.relative_to(source).as_posix()}" for path in data} <= names
    weights = [name for name in names if name.endswith((".gguf", ".safetensors"))]
    assert sorted(weights) == [
        f"handrail/_data/models/{each}/adapter_model.safetensors" for each in ("queries", "reader")
    ]

    # The working folder comes first on the path, so this imports the wheel's copy.
    script = "import handrail.models.catalogue as c; c.load_catalogue(); print(c.paths.DATA_ROOT.name)"
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=installed, text=True).strip() == "_data"
    )
