"""Faults to put into a server on purpose."""

from contextlib import suppress

from igroteka.engine import Refusal
from igroteka.rooms import commands, snapshot


def forget_game_moves():
    """The chat and the commands' ids are stored, but a game's state only as it starts."""
    changed_parts = snapshot.changed_parts

    def all_but_the_game(old, new):
        parts = changed_parts(old, new)
        return {n: body for n, body in parts.items() if not (old and old.playing and n.startswith("state."))}

    snapshot.changed_parts = all_but_the_game


def obey_again(is_affected):
    """A repeated command is acknowledged as it should be, but carried out again if the rules allow."""
    handle = commands.handle

    def handle_again(room, player, command_id, command, moment):
        if command_id in room.receipts.get(player, ()) and is_affected(command):
            with suppress(Refusal):
                return commands.obey(room, player, command, moment)
        return handle(room, player, command_id, command, moment)

    commands.handle = handle_again


def double_game_moves():
    obey_again(lambda command: "at" in command)


def double_chat():
    obey_again(lambda command: command["type"] == "say")
