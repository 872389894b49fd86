"""The first half: who stays inside."""
