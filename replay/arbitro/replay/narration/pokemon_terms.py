"""The terms of the Pokémon TCG, and its lasting effects in words."""

from typing import Final

from arbitro.kernel.language import Text
from arbitro.kernel.messages import Cause
from arbitro.pokemon.board import PokemonLastingEffect
from arbitro.replay.narration.voice import Voice

TERMS: Final = {
    "deck": Text("deck", "baraja"),
    "asleep": Text("Asleep", "Dormido"),
    "burned": Text("Burned", "Quemado"),
    "confused": Text("Confused", "Confundido"),
    "paralyzed": Text("Paralyzed", "Paralizado"),
    "poisoned": Text("Poisoned", "Envenenado"),
    "prizes": Text("all their Prize cards are taken", "ha cogido todas sus cartas de Premio"),
    "no-pokemon": Text("the opponent has no Pokémon left", "a su rival no le quedan Pokémon"),
    "deck-out": Text("the opponent has no card to draw", "su rival no tiene cartas que robar"),
    "tie": Text("both players win at once", "los dos jugadores ganan a la vez"),
}

RULES: Final = {
    "DMG.3": Text("Weakness", "Debilidad"),
    "DMG.4": Text("Resistance", "Resistencia"),
    "FX.8": Text("Tera on the Bench", "Teracristal en Banca"),
    "SC.3": TERMS["poisoned"],
    "SC.4": TERMS["burned"],
    "SC.7": TERMS["confused"],
}

_CHANGES: Final = {
    "hp": Text("alters HP", "altera los PS"),
    "retreat-cost": Text("alters the Retreat Cost", "altera el Coste de Retirada"),
    "no-retreat-cost": Text("removes the Retreat Cost", "elimina el Coste de Retirada"),
    "damage-done": Text("alters the damage done", "altera el daño infligido"),
    "damage-taken": Text("alters the damage taken", "altera el daño recibido"),
    "prevents-damage": Text("prevents damage", "evita el daño"),
    "prevents-effects": Text("prevents effects", "evita los efectos"),
    "switched-off": Text("switches off Abilities", "anula las habilidades"),
    "cannot-retreat": Text("stops retreating", "impide retirarse"),
    "cannot-attack": Text("restricts attacks", "limita los ataques"),
    "cannot-be-played": Text("stops some cards being played", "impide jugar ciertas cartas"),
}
_ANY_CHANGE: Final = Text("is in effect", "tiene efecto")
_EFFECT: Final = Text("{source} {change} in turn {turn}", "{source} {change} en el turno {turn}")


def source_in_words(voice: Voice, cause: Cause) -> str:
    """The attack or Ability that a key names, or else its card."""
    names = [part for part in cause.ability.split("/")[1:] if not part.islower()]
    return voice.term(names[0]) if names else voice.card(cause.card)


def effect_in_words(voice: Voice, effect: PokemonLastingEffect) -> str:
    words = voice.say(
        _EFFECT,
        source=source_in_words(voice, Cause(card=effect.source, ability=effect.key)),
        change=voice.say(_CHANGES.get(effect.key.rpartition("/")[2], _ANY_CHANGE)),
        turn=effect.turn,
    )
    return f"{voice.listed(voice.tally(effect.targets))}: {words}" if effect.targets else words
