"""Party games for one shared screen and everyone's phones. Every module here is internal."""

__version__ = "0.1.0"
