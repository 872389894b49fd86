"""Delivery: HTTP, sockets, the rooms that are live in memory, and the built pages."""
