"""The built pages. Every file's address holds the build's hash, so it can be cached for good."""

import gzip
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from aiohttp import web

from igroteka import __version__
from igroteka.server.words import WORDS

STATIC = Path(__file__).with_name("static")
# Our own table, since on Windows `mimetypes` reads the registry, which is often wrong about scripts.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webm": "video/webm",
    ".woff2": "font/woff2",
}
ALREADY_PACKED = (".mp4", ".webm", ".woff2")
FOR_GOOD = "public, max-age=31536000, immutable"

routes = web.RouteTableDef()


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        self._folder = folder
        self._read()

    def _built_at(self) -> list[int]:
        return [path.stat().st_mtime_ns for path in sorted(self._folder.glob("*.*"))]

    def _read(self) -> None:
        self._read_at = self._built_at()
        paths = (path for path in self._folder.rglob("*") if path.is_file())
        self._files = {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in paths}
        self._packed: dict[str, bytes] = {}
        hashed = blake2b(__version__.encode(), digest_size=6)
        for name in sorted(self._files):
            hashed.update(name.encode() + self._files[name])
        self.build = hashed.hexdigest()
        if index := self._files.get("index.html"):
            self._files["index.html"] = index.replace(b"__BUILD__", self.build.encode())

    def notice_rebuild(self) -> None:
        if self._built_at() != self._read_at:
            self._read()

    def respond(self, request: web.Request, name: str, cache_control: str) -> web.Response:
        if name not in self._files:
            raise WORDS.refusal("no_such_route")
        suffix = PurePosixPath(name).suffix
        headers = {
            "Content-Type": TYPES.get(suffix, "application/octet-stream"),
            "Cache-Control": cache_control,
            "Vary": "Accept-Encoding",
        }
        if suffix in ALREADY_PACKED or "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._files[name], headers=headers)
        if name not in self._packed:
            self._packed[name] = gzip.compress(self._files[name], mtime=0)
        return web.Response(body=self._packed[name], headers={**headers, "Content-Encoding": "gzip"})


PAGES = web.AppKey("pages", Pages)


@routes.get("/")
@routes.get("/{code:[0-9]{6}}")
@routes.get("/{code:[0-9]{6}}/screen")
async def page(request: web.Request) -> web.Response:
    pages = request.app[PAGES]
    pages.notice_rebuild()
    return pages.respond(request, "index.html", "no-cache")


@routes.get("/static/{build}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    pages = request.app[PAGES]
    # A page from before an upgrade may still ask, and must not keep a new file under its old address.
    is_current = request.match_info["build"] == pages.build
    return pages.respond(request, request.match_info["name"], FOR_GOOD if is_current else "no-store")
