"""How a command ends."""

from typing import Final

YES: Final = 0
NO: Final = 1
COULD_NOT_TELL: Final = 2
INTERRUPTED: Final = 130
CLOSED_PIPE: Final = 141


def exit_code(verdict: bool | None) -> int:
    return {True: YES, False: NO, None: COULD_NOT_TELL}[verdict]


class InputError(Exception):
    """Bad usage or unusable input. `main` prints the message on one line and exits with 2."""

    exit_code = COULD_NOT_TELL


class IllegalInputError(InputError):
    """Input that was understood, and that the rules refuse."""

    exit_code = NO
