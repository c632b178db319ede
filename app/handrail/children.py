"""Starting other processes, from source and from a bundle, which has no `python` to run."""

import ctypes
import os
import runpy
import subprocess
import sys
import threading
import webbrowser
from pathlib import Path

CHILD_MODULES = (
    "handrail.demo",
    "handrail.executor.quantize",
    "handrail.executor.worker",
    "handrail.receipts.worker",
)
# For `creationflags`: without it, each child of the window would open a console on Windows.
NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_CHILD_FLAG = "--child"


def module_command(module: str, *args: str) -> list[str]:
    """The command that runs one of CHILD_MODULES as a program. It needs nothing from the environment."""
    if module not in CHILD_MODULES:
        raise ValueError(f"Add {module} to CHILD_MODULES, or a bundle can't run it.")
    if _bundle_folder() is None:
        return [sys.executable, "-P", "-m", module, *args]
    # Never the windowed executable, which has no standard streams to talk over.
    return [str(Path(sys.executable).with_stem("handrail")), _CHILD_FLAG, module, *args]


def run_child_if_asked() -> None:
    """A bundle's first call. It returns only in the app itself, which it readies to start other programs."""
    match sys.argv[1:]:
        case [flag, module, *args] if flag == _CHILD_FLAG and module in CHILD_MODULES:
            sys.argv = [module, *args]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
            sys.exit(0)
    if bundle := _bundle_folder():
        _keep_libraries_to_ourselves(bundle)


def is_bundled(path: str | Path) -> bool:
    """Whether this lies among a bundle's own libraries, where no other program should look."""
    bundle = _bundle_folder()
    return bundle is not None and Path(path).is_relative_to(bundle)


def open_browser(url: str) -> None:
    # Our Qt has read these by now, and they would crash a desktop's own Qt programs.
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        if is_bundled(os.environ.get(name, "")):
            del os.environ[name]
    # Some browsers return only when they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _bundle_folder() -> Path | None:
    folder = getattr(sys, "_MEIPASS", None)
    return Path(folder) if folder else None


def _keep_libraries_to_ourselves(bundle: Path) -> None:
    """PyInstaller puts the bundle first on the library search path, and every child would inherit that."""
    # With these gone, a child of our own sets the path up afresh.
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    if sys.platform == "win32":
        os.add_dll_directory(str(bundle))  # for imports; no child inherits it
        # Qt's plugins still need it on the PATH. As the last entry, it shadows nothing for a browser.
        os.environ["PATH"] = os.pathsep.join([*_outside_folders("PATH"), str(bundle)])
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        return
    # The loader read the variable when this process started, so it goes on finding our libraries.
    os.environ.pop("LD_LIBRARY_PATH_ORIG", None)
    if outside := _outside_folders("LD_LIBRARY_PATH"):
        os.environ["LD_LIBRARY_PATH"] = os.pathsep.join(outside)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


def _outside_folders(variable: str) -> list[str]:
    return [each for each in os.environ.get(variable, "").split(os.pathsep) if each and not is_bundled(each)]
