"""What the app holds besides what its imports name, and what it leaves out."""

import re
from pathlib import Path, PurePosixPath

UNUSED_MODULES = (
    # Chroma's server, its hosted services and its own embedders.
    *("chromadb.cli", "chromadb.server", "chromadb.test", "fastapi", "hf_xet", "huggingface_hub"),
    *("kubernetes", "tokenizers", "aiohttp", "httptools", "uvloop", "watchfiles"),
    # RapidOCR's other engines, and onnxruntime's tools.
    *(f"rapidocr.inference_engine.{each}" for each in ("mnn", "openvino", "paddle", "pytorch", "tensorrt")),
    *("onnxruntime.quantization", "onnxruntime.tools", "onnxruntime.transformers"),
    # Training runs from source.
    *("handrail.research.training", "peft", "torch", "transformers"),
    # Tools for developers. readline is under the GPL.
    *("_distutils_hack", "distutils", "pip", "pkg_resources", "setuptools", "readline", "tkinter"),
    *(
        "curses",
        "_curses",
        "dbm",
        "lib2to3",
        "pydoc_data",
        "test",
        "_testcapi",
        "pydantic.mypy",
        "numpy.f2py",
    ),
)
# Chroma and RapidOCR name their parts as text.
NAMED_MODULES = (
    "rapidocr.main",
    "chromadb.api.rust",
    "chromadb.telemetry.product.posthog",
    "chromadb_rust_bindings",
)

_QT_LIBRARIES = {"Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6(\w+)\.(?:so|dll)|/Qt(\w+)\.framework/|^Qt(\w+)$")
_QT_PLUGIN = re.compile(r"^PySide6/(?:Qt/)?plugins/(.+)")
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"  # accents, and Chinese input
    r"|platformthemes/libqxdgdesktopportal|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# The Vulkan loader must be the driver's own, and Windows has its C runtime.
_SYSTEM_OR_UNUSED = re.compile(r"(?i)vulkan-1\.dll|opengl32sw\.dll|ucrtbase\.dll|api-ms-win-.*")


def own_modules(package: Path) -> list[str]:
    """All of them, since some are started or imported by name."""
    files = (file.relative_to(package.parent).with_suffix("") for file in package.rglob("*.py"))
    names = (".".join(file.parts).removesuffix(".__init__") for file in files)
    return sorted(
        name for name in names if not name.startswith(("handrail.research.training", "handrail.__main__"))
    )


def is_wanted(destination: str) -> bool:
    """Whether a file that PyInstaller collected is kept, by its path inside the app."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if plugin := _QT_PLUGIN.match(str(path)):
        return bool(_QT_PLUGINS.match(plugin[1]))
    if library := _QT_LIBRARY.search(str(path)):
        return bool(_QT_LIBRARIES.intersection(library.groups()))
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.name.startswith("qtbase_")
    # Those that are read are added again without their records, which hold this machine's paths.
    if path.parts[0].endswith(".dist-info"):
        return False
    return not _SYSTEM_OR_UNUSED.fullmatch(path.name)
