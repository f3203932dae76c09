"""What a statement claims to have happened, one card or figure at a time."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from arbitro.kernel.players import OPPONENT, Player
from arbitro.pokemon.events import COUNTER
from arbitro.replay.battle_logs.wordings import Statement


class Claim(NamedTuple):
    """Something that the rules must produce too, or only may if it is not `required`.

    A blank field is not stated. `host` is the Pokémon that `card` joins, leaves or replaces.
    Unless it is `sure`, `player` is only likely: the log often names the wrong side. So is the
    `host` of a discard, as Energy from several Pokémon may be listed under one of them.
    """

    line: int
    kind: str
    player: Player | None = None
    card: str = ""
    host: str = ""
    spot: str = ""
    amount: int = 0
    word: str = ""
    sure: bool = True
    required: bool = True


PRIZE: Final = "prize"
"""The `word` of a card that was added to a hand, as a Prize is, rather than drawn."""

_MISSING: Final = "missing"
"""The `word` of a card that a line counts and its list lacks."""
_MOVES: Final = ("to-hand", "to-deck", "to-prizes", "to-lost-zone", "discard", "reveal")
_OTHER_SIDE: Final = {"heads": "tails", "tails": "heads"}


def claims_of(said: Statement, viewer: Player | None) -> Iterator[Claim]:
    """`viewer` is the player who exported the log."""
    yield from _of_cards(said, viewer)
    yield from _of_pokemon(said)
    yield from _of_players(said)


def _of_cards(said: Statement, viewer: Player | None) -> Iterator[Claim]:
    claim = Claim(said.line, said.kind, said.player, host=said.pokemon, spot=said.spot)
    if said.kind in _MOVES:
        sure = not said.nested or bool(said.pokemon and said.number == 1)
        if said.kind == "to-hand" and viewer and (said.player == viewer) == bool(said.cards):
            sure = True  # Only the viewer's draws are listed, so such a line is not mislabelled.
        elif viewer and not (sure or said.cards or said.kind == "discard"):
            claim = claim._replace(player=OPPONENT[viewer])  # The viewer's own would be listed.
        claim = claim._replace(sure=sure, required=said.kind not in ("reveal", "to-prizes"))
    elif said.kind == "added":
        claim = claim._replace(kind="to-hand", word=PRIZE)
    elif said.kind in ("bench", "fetch-to-bench"):
        claim = claim._replace(kind="bench", sure=not said.nested)
    elif said.kind in ("attach", "evolve", "devolve"):
        claim = claim._replace(sure=not said.nested)
    else:
        return
    for card in said.cards[: said.number]:
        yield claim._replace(card=card)
    unnamed = claim._replace(word=_MISSING) if said.cards else claim
    yield from [unnamed] * (said.number - len(said.cards))


def _of_pokemon(said: Statement) -> Iterator[Claim]:
    line, pokemon, amount = said.line, said.pokemon, said.amount
    damage = Claim(line, "damage", said.owner, pokemon, amount=amount, sure=False)
    match said.kind:
        case "attack":
            blow = damage._replace(card=said.target, word=said.modifier, sure=True)
            yield blow._replace(required=amount > 0)
        case "damage":
            yield damage._replace(required=amount > 0)
        case "counters":
            yield damage._replace(amount=amount * COUNTER, required=amount > 0)
        case "move-counters":
            moved = damage._replace(amount=amount * COUNTER, required=amount > 0)
            yield moved._replace(kind="counters-off")
            yield moved._replace(card=said.target, player=None)
        case "prevented":
            yield damage._replace(required=False)
        case "heal":
            yield damage._replace(kind="heal", required=amount > 0)
        case "condition":
            yield damage._replace(kind="condition", word=said.word.lower())
        case "switch":
            yield Claim(line, "switch", said.player, pokemon, said.target, sure=False)
        case "promote" | "knock-out":
            yield Claim(line, said.kind, said.player, pokemon)


def _of_players(said: Statement) -> Iterator[Claim]:
    line, player = said.line, said.player
    flip = Claim(line, "flip", player, word=said.word, sure=False)
    match said.kind:
        case "prizes":
            yield from [Claim(line, "prize", player)] * min(said.amount, 60)
        case "flip":
            yield flip
        case "flips":
            same = min(said.amount, said.number)
            yield from [flip] * same
            yield from [flip._replace(word=_OTHER_SIDE[said.word])] * (said.number - same)
        case "toss":  # Player 1 flips, and wins on heads.
            yield flip._replace(word="heads" if player == "p1" else "tails")
        case "order" if player:
            yield Claim(line, "first", player if said.word == "first" else OPPONENT[player])
        case "use" | "choice" | "activated":
            yield Claim(line, "hint", word=said.word, required=False)
