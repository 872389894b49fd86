"""Prometheus metrics, on a port of their own. All but the moves' timing are read when asked for."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from igroteka.server.door import HALL
from igroteka.server.sockets import SOCKETS


class Readings:
    def __init__(self, app: web.Application) -> None:
        self._app = app

    def collect(self) -> Iterator[Metric]:
        hall = self._app[HALL]
        node = hall.node
        yield GaugeMetricFamily("igroteka_rooms", "Rooms in this node's memory", len(hall.rooms))
        yield GaugeMetricFamily("igroteka_stored_rooms", "Rooms in the store", hall.stored_rooms)
        yield GaugeMetricFamily("igroteka_sockets", "Open WebSockets", len(self._app[SOCKETS]))
        yield GaugeMetricFamily("igroteka_nodes", "Nodes that this one knows to be alive", len(node.alive))
        yield CounterMetricFamily("igroteka_store_errors", "Failed calls to the store", node.store.failures)
        yield from node.move_seconds.collect()


def make_metrics_app(watched: web.Application) -> web.Application:
    registry = CollectorRegistry()
    registry.register(Readings(watched))
    ProcessCollector(registry=registry)
    app = web.Application()
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    return app
