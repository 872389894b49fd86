"""Plays whole games through real servers while killing them, and checks every acknowledged move."""
