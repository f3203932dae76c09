"""`arbitro cards`: the catalogue."""

from argparse import ArgumentParser, Namespace

from arbitro.cli.exits import YES
from arbitro.cli.options import add_game, add_json, add_language
from arbitro.cli.terminal import print_json
from arbitro.kernel.language import Text
from arbitro.replay.titles import title_named

PLAYABLE = Text("playable", "jugable")
TOTALS = Text(
    "{cards} cards in {printings} printings; {playable} cards are playable.",
    "{cards} cartas en {printings} impresiones; {playable} cartas son jugables.",
)


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    add_language(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    catalogue = title_named(arguments.game).catalogue
    language = arguments.lang
    cards = {card.id for card in catalogue.printings.values()}
    playable = set(filter(catalogue.playable, cards))
    for printing, card in catalogue.printings.items():
        name, can_play = card.name_in(language), card.id in playable
        if arguments.json:
            print_json({"id": printing, "name": name, "playable": can_play, "same_as": card.id})
        else:
            status = PLAYABLE.said_in(language) if can_play else "-"
            reprint = "" if printing == card.id else f"  = {card.id}"
            print(f"{printing:<9} {status:<9} {name}{reprint}")
    if not arguments.json:
        totals = TOTALS.said_in(language)
        printings = len(catalogue.printings)
        print(totals.format(cards=len(cards), printings=printings, playable=len(playable)))
    return YES
