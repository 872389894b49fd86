"""What everyone sees of a game of Bunker, and what each phone adds."""
