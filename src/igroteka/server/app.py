"""The web application, put together."""

from collections.abc import AsyncIterator

from aiohttp import web

from igroteka.server import addresses, api, limits, packs, pages, sockets
from igroteka.server.config import Config
from igroteka.server.door import HALL, RATES
from igroteka.server.guard import add_headers, guard
from igroteka.server.hall import Hall
from igroteka.server.heartbeat import Heartbeat
from igroteka.server.node import Node
from igroteka.store import Store


def make_app(config: Config, store: Store) -> web.Application:
    """The application closes the store when it stops."""
    app = web.Application(middlewares=[guard], client_max_size=limits.BODY_BYTES)
    app[HALL] = hall = Hall(Node(config, store))
    app[RATES] = limits.Rates(enforced=config.rate_limits)
    app[packs.DESK] = packs.Desk()
    app[pages.PAGES] = pages.Pages()
    app[sockets.SOCKETS] = heartbeat = Heartbeat()
    for module in (api, sockets, addresses, packs, pages):
        app.add_routes(module.routes)

    async def lifetime(_: web.Application) -> AsyncIterator[None]:
        await hall.open()
        hall.node.spawn(heartbeat.run())
        yield
        await hall.node.stop()
        await store.close()

    app.cleanup_ctx.append(lifetime)
    app.on_shutdown.append(lambda _: hall.close())
    app.on_response_prepare.append(add_headers)
    return app
