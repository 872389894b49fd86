"""Cards and sentences as data: the built-in YAML, and the files that hosts bring."""

from igroteka.content.builtin import Phrasebook, load

__all__ = ["Phrasebook", "load"]
