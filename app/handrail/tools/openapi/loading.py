"""Gets a connection's description from its file or its address, and again when it may have changed."""

import time
from pathlib import Path

import anyio
import httpx2

from handrail.errors import HandrailError
from handrail.tools.config import ConnectionConfig
from handrail.tools.http_client import describe_error, exchange
from handrail.tools.openapi.description import MAX_BYTES, Description, is_a_web_address
from handrail.tools.openapi.requests import checked_header, is_same_server
from handrail.tools.secrets import Secrets

_FRESH_SECONDS = 600


class Source:
    def __init__(self, config: ConnectionConfig, secrets: Secrets) -> None:
        self._config, self._secrets = config, secrets
        self._kept: tuple[object, Description] | None = None

    def description(self) -> Description:
        """Blocks."""
        where = self._secrets.fill(self._config.openapi or "")
        path = (self._config.folder or Path()) / Path(where).expanduser()
        try:
            status = None if is_a_web_address(where) else path.stat()
            stamp = (status.st_mtime_ns, status.st_size) if status else time.monotonic() // _FRESH_SECONDS
            if self._kept is None or self._kept[0] != stamp:
                data = _read(path) if status else anyio.run(self._fetch, where)
                self._kept = stamp, Description(data, str(path) if status else where, self._config.paths)
        except OSError as error:
            raise HandrailError(
                f"{path} can't be read ({error.strerror}). Check the path and its rights."
            ) from None
        except HandrailError:
            if status or self._kept is None:  # the API may well be up while its description is not
                raise
        return self._kept[1]

    async def _fetch(self, where: str) -> bytes:
        config, fill = self._config, self._secrets.fill
        try:
            url = httpx2.URL(where)
            is_its_own = not config.url or is_same_server(url, httpx2.URL(fill(config.url)))
            headers = {
                name: checked_header(name, fill(each)) for name, each in config.headers.items() if is_its_own
            }
            response, content = await exchange(
                httpx2.Request("GET", url, headers=headers), config.timeout * 0.9
            )
        except httpx2.InvalidURL:
            raise HandrailError('Its "openapi" is not a valid address. Correct it in mcp.json.') from None
        except (httpx2.RequestError, OSError) as error:
            raise HandrailError(describe_error(error, url.netloc.decode())) from None
        if not response.is_success:
            raise HandrailError(
                f"{where} answered HTTP {response.status_code}. Download the description, and give its file."
            )
        return content


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
