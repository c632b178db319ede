"""A small catalogue, an empty models folder and a model hub on the loopback interface."""

import hashlib
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from handrail import graphics, paths
from handrail.models import download
from support.tiny_models import write_tiny_llama_checkpoint, write_tiny_qwen3

DEFAULTS = """
[defaults]
language = "large"
low_memory = "small"
low_memory_below_gib = 7
fallback = "spare"
embedder = "embedder"
"""


@pytest.fixture(scope="session")
def published(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder for each model. `spare` is safetensors, and the others are GGUF."""
    root = tmp_path_factory.mktemp("published")
    for seed, model_id in enumerate(["large", "small", "embedder"]):
        (root / model_id).mkdir()
        write_tiny_qwen3(root / model_id / f"{model_id.title()}-Q8_0.gguf", seed)
    write_tiny_llama_checkpoint(root / "spare")
    return root


@pytest.fixture
def models_folder(tmp_path: Path, published: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Where models go, on a machine with 16 GiB whose catalogue lists the `published` models."""
    lines = [DEFAULTS]
    for folder in sorted(published.iterdir()):
        lines += [f"[models.{folder.name}]", f'name = "{folder.name.title()}"', 'quantization = "Q8_0"']
        lines += [f'repository = "maker/{folder.name}"', 'revision = "pinned"']
        lines += ["thresholds = {confirmed = 0.9}"] * (folder.name == "spare")
        for file in sorted(folder.iterdir()):
            lines += [
                f"[[models.{folder.name}.files]]",
                f'name = "{file.name}"',
                f"size = {file.stat().st_size}",
            ]
            lines += [f'sha256 = "{hashlib.sha256(file.read_bytes()).hexdigest()}"']
    bundled = tmp_path / "app" / "models"
    bundled.mkdir(parents=True)
    (bundled / "catalogue.toml").write_text("\n".join(lines), encoding="utf-8")
    folder = tmp_path / "测试 é"
    folder.mkdir()
    monkeypatch.setattr(paths, "DATA_ROOT", bundled.parent)
    monkeypatch.setattr(paths, "machine_folder", lambda: tmp_path / "machine")
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=16 * 2**30))
    monkeypatch.setattr(graphics, "adapters", list)
    monkeypatch.setenv("HANDRAIL_MODELS", str(folder))
    monkeypatch.setenv("HANDRAIL_HOME", str(tmp_path / "home"))
    return folder


@pytest.fixture
def with_english(models_folder: Path) -> None:
    """The catalogue's `small` becomes the optional English embedder."""
    path = paths.DATA_ROOT / "models" / "catalogue.toml"
    text = path.read_text("utf-8").replace('low_memory = "small"', 'low_memory = "large"')
    path.write_text(text.replace("[defaults]", '[defaults]\nenglish_embedder = "small"'), encoding="utf-8")


class Hub(ThreadingHTTPServer):
    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root
        self.revisions = {"pinned", "main"}
        self.statuses: dict[str, int] = {}
        """An error to answer with, by model."""
        self.busy: list[str | None] = []
        """The next requests get HTTP 429, each with this Retry-After."""
        self.tampered: set[str] = set()
        self.honours_ranges = True
        self.bytes_per_connection: list[int] = []
        """The next connections are cut after this many bytes."""
        self.requests: list[tuple[str, str, int]] = []
        """The model, the revision and the first byte asked for."""


class _Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_GET(self) -> None:
        hub = self.server
        _, _, model, _, revision, name = self.path.split("/")
        start = int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-"))
        hub.requests.append((model, revision, start))
        if hub.busy:
            self.send_response(429)
            if retry_after := hub.busy.pop(0):
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            return
        if model in hub.statuses or revision not in hub.revisions:
            self.send_error(hub.statuses.get(model, 404))
            return
        content = (hub.root / model / name).read_bytes()
        if model in hub.tampered:
            content = content[:-4] + b"junk"
        partial = start and hub.honours_ranges
        body = content[start:] if partial else content
        self.send_response(206 if partial else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: hub.bytes_per_connection.pop(0)] if hub.bytes_per_connection else body)

    def log_message(self, *_: object) -> None:
        """The test's output stays quiet."""


@pytest.fixture
def hub(published: Path, models_folder: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    with Hub(published) as server:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(download, "RETRY_PAUSES", (0, 0))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()
