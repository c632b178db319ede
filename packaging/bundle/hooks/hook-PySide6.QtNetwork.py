"""In place of PyInstaller's hook, which adds whatever OpenSSL the builder has, such as Git's on Windows.

The window uses QtNetwork for a local socket only. TLS is Python's, which brings its own OpenSSL.
"""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies  # type: ignore[import-untyped]

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
