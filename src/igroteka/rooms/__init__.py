"""A room: its seats, host, chat and evening, wrapped around whichever game is on. Pure, like the games."""
