"""The options that several commands share."""

from argparse import ArgumentParser

from arbitro.kernel.language import LANGUAGES
from arbitro.replay.titles import TITLE_IDS


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, type=str.lower, choices=TITLE_IDS)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default="en", help="default: en"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for programs")
