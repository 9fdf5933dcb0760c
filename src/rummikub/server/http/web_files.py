"""The built client's files, and the version that their contents make."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Self

from rummikub.core.errors import RummikubError

WEB = Path(__file__).parents[2] / "web"

GZIPPED = ".gz"
"""The build compresses the largest files, and adds this to their names."""

# Not `mimetypes`, which on Windows believes the registry. Browsers refuse a file of the wrong type.
_TYPES = {
    ".css": "text/css",
    GZIPPED: "application/gzip",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".onnx": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


@dataclass(frozen=True)
class WebFiles:
    """Held in memory, so that an upgrade on disk cannot change what a version's address gives."""

    contents: dict[str, bytes]
    version: str
    index_html: bytes
    """`index.html`, naming this version's files."""

    @classmethod
    def read(cls) -> Self:
        paths = (path for path in WEB.rglob("*.*") if path.suffix in _TYPES and path.is_file())
        contents = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
        if "index.html" not in contents:
            raise RummikubError("The pages have not been built. Run: python3 scripts/play.py")
        digests = {name: hashlib.sha256(one).hexdigest() for name, one in contents.items()}
        version = hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]
        index_html = contents["index.html"].replace(b'"/static/', f'"/static/{version}/'.encode())
        return cls(contents, version, index_html)


def media_type(name: str) -> str:
    return _TYPES[PurePosixPath(name).suffix]
