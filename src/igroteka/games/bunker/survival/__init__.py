"""The second half: who lives to see the dawn."""
