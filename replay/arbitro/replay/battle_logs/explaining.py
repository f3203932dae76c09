"""Puts a mismatch into words: what the rules give, and why."""

from typing import Any

from arbitro.kernel.copying import copy_of
from arbitro.kernel.game import Game
from arbitro.kernel.language import LANGUAGES, Text
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.state import HAND
from arbitro.pokemon.rules.characteristics import hp
from arbitro.pokemon.state import PokemonState
from arbitro.pokemon.title import TITLE
from arbitro.replay.battle_logs import actions, findings
from arbitro.replay.battle_logs.attempts import Case, Mismatch
from arbitro.replay.battle_logs.findings import Finding
from arbitro.replay.narration import narrate

_MOST_LINES = 8


def explain(case: Case, mismatch: Mismatch, game: Game[PokemonState]) -> Finding:
    """`game` is at the mismatch's reading, and is left as it is."""
    if mismatch.fault.bearing == "doubt":
        return mismatch.fault.at(mismatch.line)
    if rejection := mismatch.rejection or _objection_had_it_been_held(case, mismatch):
        ruling = Text(*(rejection.sentence(each, TITLE.card_name) for each in LANGUAGES))
        return findings.ILLEGAL_PLAY.at(mismatch.line, ruling=ruling)._replace(rule=rejection.rule)
    ruled = Game(TITLE, game.commands)
    for player, intent in mismatch.moves:
        ruled.play(player, intent)
    state, fault = ruled.state, mismatch.fault
    fields: dict[str, Any] = {**mismatch.details}
    fields["ruling"] = _told(ruled, game.sequence if game.state.turn else 1, mismatch.sequence)
    fields |= {f"name{player[1]}": name for player, name in state.names.items()}
    fields |= {player: len(state.prizes(player)) for player in state.names}
    if fault is findings.NO_KNOCK_OUT:
        alike = [p for p in state.pokemon(fields["player"]) if p.printed.name == fields["card"]]
        if standing := max(alike, key=lambda pokemon: pokemon.damage, default=None):
            fields |= {"damage": standing.damage, "hp": hp(state, standing)}
        else:
            fault = findings.DOES_NOT_FOLLOW
    if player := fields.get("player"):
        fields["player"] = state.names[player]
    return fault.at(mismatch.line, **fields)._replace(rule=mismatch.rule or fault.rule)


def _told(game: Game[PokemonState], after: int, event: int) -> Text:
    """The line that tells of one event, or with no event, all that the action did."""
    texts = []
    for language in LANGUAGES:
        lines = [n for n in narrate(TITLE, game.commands, "judge", language) if n.sequence > after]
        if event:
            lines = [line for line in lines if line.sequence >= event][:1]
        elif len(lines) > 1 and (
            end := [n for n, x in enumerate(lines) if n and x.level == "turn"]
        ):
            lines = lines[: end[0]]
        texts.append(" ".join(line.text.rstrip(".") + "." for line in lines[-_MOST_LINES:]))
    return Text(*texts)


def _objection_had_it_been_held(case: Case, mismatch: Mismatch) -> Rejection | None:
    """A play that breaks a rule is reported as that, whether or not the card was in the hand."""
    if mismatch.fault is not findings.NOT_IN_HAND or mismatch.moves:
        return None
    state, passage = copy_of(mismatch.reading.state), case.passages[mismatch.reach[0]]
    spare = [card for card in state.cards.values() if card.owner == state.player]
    card = state.move(min(spare, key=lambda card: bool(card.ref.card_id)).ref, HAND)
    card.identify(case.printings.sample(mismatch.details["card"]))
    objections = [TITLE.objection(state, way) for way in actions.ways_to_play(passage, state, card)]
    return objections[0] if objections and all(objections) else None
