"""The pages and files that the screen serves, all under the link's token."""

from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp

from voicehost.games.registry import GAMES
from voicehost.screen.addresses import Address
from voicehost.screen.door import Door
from voicehost.screen.hub import Hub
from voicehost.screen.pictures import SVG, UnshowablePicture, clean_picture
from voicehost.screen.request_guard import RequestGuard

STATIC = Path(__file__).parent / "static"
PAGES = {"": "table.html", "phone": "phone.html"}
# Spelled out because some Windows registries call scripts text/plain, which browsers refuse to run.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": SVG}
PICTURE_POLICY = {"Content-Security-Policy": "default-src 'none'; sandbox"}


def build_app(hub: Hub, address: Address, door: Door) -> ASGIApp:
    files = {file.name: file for file in STATIC.iterdir() if file.suffix in MEDIA_TYPES}
    cleaned = lru_cache(maxsize=1)(clean_picture)

    def static(request: Request) -> Response:
        name = request.path_params["name"]
        file = files.get(PAGES.get(name, name))
        if file is None:
            return PlainTextResponse("There is no such page.", 404)
        return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])

    def games(_request: Request) -> Response:
        """Each game's script is found by its name."""
        imports = "".join(f'import * as game{number} from "./{name}.js";\n' for number, name in enumerate(GAMES))
        entries = ", ".join(f'"{name}": game{number}' for number, name in enumerate(GAMES))
        return Response(f"{imports}export const GAMES = {{ {entries} }};\n", media_type=MEDIA_TYPES[".js"])

    def game_styles(_request: Request) -> Response:
        sheets = (files[name].read_bytes() for game in GAMES if (name := f"{game}.css") in files)
        return Response(b"".join(sheets), media_type=MEDIA_TYPES[".css"])

    def qr_code(_request: Request) -> Response:
        return Response(address.qr_svg(), media_type=SVG)

    def picture(request: Request) -> Response:
        asked = hub.scene.picture
        if asked is None or request.path_params["name"] != asked.name:
            return PlainTextResponse("That picture is not in play.", 404)
        try:
            content, media_type = cleaned(Path(asked.file))
        except UnshowablePicture:
            return PlainTextResponse("The picture cannot be shown.", 404)
        return Response(content, media_type=media_type, headers=PICTURE_POLICY)

    routes = [
        WebSocketRoute("/live", hub.serve),
        Route("/games.js", games),
        Route("/games.css", game_styles),
        Route("/qr.svg", qr_code),
        Route("/picture/{name}", picture),
        Route("/{name:path}", static),
    ]
    return RequestGuard(Router([Mount("/{token}", routes=routes)]), address, door)
