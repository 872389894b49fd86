"""Bots playing whole games, to measure the balance and to give an editor something to read."""
