"""The window's language, through Qt's translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from handrail import paths

FOLDER = paths.DATA_ROOT / "resources" / "translations"


class Translations(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._locale: str | None = None
        self._own, self._qt = QTranslator(self), QTranslator(self)

    def use(self, locale: str) -> bool:
        """Whether that was a change, after which text has to be made again."""
        if locale == self._locale:
            return False
        self._locale = locale
        QLocale.setDefault(QLocale(locale))
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for translator, name, folder in (
            (self._own, "handrail", str(FOLDER)),
            (self._qt, "qtbase", qt_folder),
        ):
            QCoreApplication.removeTranslator(translator)
            if locale.startswith("zh") and translator.load(f"{name}_zh_CN", folder):
                QCoreApplication.installTranslator(translator)
        return True
