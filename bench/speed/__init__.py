"""Measures Igroteka beside Colyseus and boardgame.io. See docs/performance.md."""
