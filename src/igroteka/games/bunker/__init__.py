"""Bunker: who gets a place in the shelter, and who then lives to see the dawn."""
