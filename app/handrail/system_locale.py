"""The user's regional format, which decides whether 05/04 is in April or in May."""

import ctypes
import os
import plistlib
import re
import sys
from contextlib import suppress
from pathlib import Path

from babel import Locale

from handrail.language.locales import usable_locale

_NAME = re.compile(r"(?P<language>[a-z]{2,3}(_[A-Z][a-z]{3})?)(_(?P<region>[A-Z]{2}|\d{3}))?(?![A-Za-z])")


def system_locale() -> str:
    """The language of the user's messages, with the region of their dates."""
    language = _first("language", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "LC_CTYPE", "LC_TIME") or "en"
    region = _first("region", "LC_ALL", "LC_TIME", "LANG", "LC_CTYPE") or _first("region", "LANGUAGE")
    for name in (f"{language}_{region or 'ZZ'}", f"en_{region or 'US'}"):  # ZZ: the language's likeliest
        with suppress(ValueError):
            return str(Locale.parse(usable_locale(name)))
    return "en_US"


def _first(part: str, *variables: str) -> str | None:
    """From the first variable that names this part, or else from the desktop. `C` names neither part."""
    names = [*(os.environ.get(each, "") for each in variables), _desktop_locale() or ""]
    found = (_NAME.match(name.replace("-", "_")) for name in names)
    return next((each[part] for each in found if each and each[part]), None)


def _desktop_locale() -> str | None:
    """Windows sets no locale variable, nor does macOS for an app that the Finder starts."""
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value.partition("_")[0].replace("-", "_")  # what follows `_` is a sort order
    elif sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            name, _, options = str(plistlib.loads(preferences.read_bytes())["AppleLocale"]).partition("@")
            # en_US@rg=gbzzzz is American English with British formats.
            region = re.search(r"rg=([a-z]{2})", options)
            return (f"{name.partition('_')[0]}_{region[1].upper()}" if region else name).replace("-", "_")
    return None
