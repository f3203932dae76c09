"""How a game of the Pokémon TCG is told."""

from typing import Final

from arbitro.kernel.events import CardDiscarded, CardPutInDeck, CardsRevealed, DeckShuffled
from arbitro.pokemon import events
from arbitro.replay.narration import kernel, pokemon_terms
from arbitro.replay.narration.script import Script, Telling, silent

# fmt: off
_SET_UP_AND_TURNS: Final = (
    Telling(events.FirstPlayerChosen, "{player} goes first", "Empieza {player}"),
    Telling(events.MulliganTaken, "{player} has no Basic Pokémon and takes a mulligan",
            "{player} no tiene ningún Pokémon Básico y hace mulligan"),
    Telling(DeckShuffled, rule="SETUP.2"),
    Telling(DeckShuffled, rule="SETUP.3"),
    Telling(CardPutInDeck, rule="SETUP.3"),
    Telling(events.PokemonPlacedFaceDown, "{player} puts {cards} face down in the Active Spot",
            "{player} pone {cards} boca abajo en el Puesto Activo", when=lambda e: e.active),
    Telling(events.PokemonPlacedFaceDown, "{player} puts {cards} face down on the Bench",
            "{player} pone {cards} boca abajo en la Banca"),
    Telling(events.PrizeSetAside, "{player} sets aside {cards} as Prizes",
            "{player} aparta {cards} como Premios"),
    Telling(events.PokemonTurnedFaceUp, "{player} opens with {card} in the Active Spot",
            "{player} abre con {card} en el Puesto Activo", when=lambda e: e.active),
    Telling(events.PokemonTurnedFaceUp, "{player} has {cards:list} on the Bench",
            "{player} tiene a {cards:list} en la Banca"),
    Telling(events.PokemonPositionSet, "Turn {board.turn}, from a written position",
            "Turno {board.turn}, desde una posición dada", "turn", turn=lambda e: e.board.turn),
    Telling(events.TurnStarted, "Turn {turn}: {player}", "Turno {turn}: {player}", "turn",
            turn=lambda e: e.turn),
    Telling(events.TurnEnded, "Pokémon Checkup", "Chequeo Pokémon", "phase"),
)

_ACTIONS: Final = (
    Telling(events.PokemonBenched, "{player} puts {cards:list} on the Bench",
            "{player} pone a {cards:list} en la Banca", "action"),
    Telling(events.PokemonEvolved, "{player} evolves {previous} into {card}",
            "{player} hace evolucionar a {previous} a {card}", "action"),
    Telling(events.EnergyAttached, "{player} attaches {cards:list} from their {origin} to {target}",
            "{player} une {cards:list} de su {origin} a {target}",
            when=lambda e: e.origin in ("deck", "discard")),
    Telling(events.EnergyAttached, "{player} attaches {cards:list} to {target}",
            "{player} une {cards:list} a {target}", "action"),
    Telling(events.ToolAttached, "{player} attaches {card} to {target}",
            "{player} une {card} a {target}", "action"),
    Telling(events.TrainerPlayed, "{player} plays the Supporter {card}",
            "{player} juega el Partidario {card}", "action", when=lambda e: e.supporter),
    Telling(events.TrainerPlayed, "{player} plays {card}", "{player} juega {card}", "action"),
    Telling(CardDiscarded, when=lambda e: e.origin == "playing"),
    Telling(CardDiscarded, "{card} makes way for a new Stadium",
            "{card} deja su sitio a otro Estadio", rule="TRN.3"),
    Telling(events.StadiumPlayed, "{player} plays the Stadium {card}",
            "{player} juega el Estadio {card}", "action"),
    Telling(events.AbilityUsed, "{player} uses {card}'s Ability {ability}",
            "{player} usa la habilidad {ability} de {card}", "action", when=lambda e: e.ability),
    Telling(events.AbilityUsed, "{player} uses {card}", "{player} usa {card}", "action"),
    Telling(CardDiscarded, "{player} discards {cards:list} to retreat",
            "{player} descarta {cards:list} para retirarse", rule="RET.2"),
    Telling(events.ActiveSwitched, "{player} retreats {previous} and brings up {card}",
            "{player} retira a {previous} y saca a {card}", "action", when=lambda e: e.retreat),
    Telling(events.AttackAnnounced, "{player}'s {card} attacks with {attack}",
            "{player} ataca con {attack} de {card}", "action"),
)

_CONSEQUENCES: Final = (
    Telling(events.EffectTriggered, "{card:whose} triggers {ability}",
            "Se activa {ability} de {card}", when=lambda e: e.ability),
    Telling(events.EffectTriggered, "{card} takes effect", "Se activa el efecto de {card}"),
    Telling(events.ActiveSwitched, "{card:whose} replaces {previous} in the Active Spot",
            "{card:whose} sustituye a {previous} en el Puesto Activo"),
    Telling(events.PokemonPromoted, "{player} sends up {card} to the Active Spot",
            "{player} saca a {card} al Puesto Activo"),
    Telling(events.AttackFailed, "{attack} fails", "{attack} falla"),
    Telling(events.AttackDamageDone, "{card:whose} takes {damage} damage{working:damage}",
            "{card:whose} recibe {damage} puntos de daño{working:damage}"),
    Telling(events.DamageCountersPlaced,
            "{card:whose} gets {counters:damage counter|damage counters}",
            "{card:whose} recibe {counters:contador de daño|contadores de daño}"),
    Telling(events.DamageCountersRemoved, "{card:whose} heals {counters}0 damage",
            "{card:whose} se cura {counters}0 puntos de daño", when=lambda e: e.healed),
    Telling(events.DamageCountersRemoved,
            "{card:whose} loses {counters:damage counter|damage counters}",
            "{card:whose} pierde {counters:contador de daño|contadores de daño}"),
    Telling(events.EffectPrevented, "{card:whose} is protected from the effect",
            "Se evita el efecto sobre {card:whose}"),
    Telling(events.ConditionInflicted, "{card:whose} is now {condition}, for {counters} counters",
            "{card:whose} pasa a estar {condition}, con {counters} contadores",
            when=lambda e: e.counters > 1),
    Telling(events.ConditionInflicted, "{card:whose} is now {condition}",
            "{card:whose} pasa a estar {condition}"),
    Telling(events.ConditionRemoved, "{card:whose} is no longer {condition}",
            "{card:whose} deja de estar {condition}"),
    Telling(events.PokemonKnockedOut, "{card:whose} is Knocked Out",
            "{card:whose} queda Fuera de Combate"),
    Telling(CardDiscarded, rule="KO.3"),
    Telling(events.PrizeTaken, "{player} takes {cards} from their Prizes",
            "{player} coge {cards} de sus Premios"),
    Telling(CardsRevealed, "{player} reveals {cards}", "{player} enseña {cards}"),
    Telling(CardPutInDeck, "{player} puts {cards} on top of their deck",
            "{player} pone {cards} en la parte superior de su baraja", when=lambda e: e.top),
    Telling(CardPutInDeck, "{player} puts {cards} into their deck",
            "{player} pone {cards} en su baraja", before=DeckShuffled),
    Telling(CardPutInDeck, "{player} puts {cards} on the bottom of their deck",
            "{player} pone {cards} en la parte inferior de su baraja"),
    Telling(events.PokemonEffectBegan, "{effect}", "{effect}"),
)
# fmt: on

_SILENT: Final = silent(events.AttackUsed, events.PokemonEffectsEnded, events.UseLimitSpent)

SCRIPT: Final = Script(
    tellings=_SET_UP_AND_TURNS + _ACTIONS + _CONSEQUENCES + _SILENT + kernel.TELLINGS,
    arrivals=(events.PokemonTurnedFaceUp, events.PokemonBenched, events.PokemonEvolved),
    terms=kernel.TERMS | pokemon_terms.TERMS,
    rules=pokemon_terms.RULES,
    ability=lambda voice, name: voice.term(name),
    effect=pokemon_terms.effect_in_words,
    modifier=pokemon_terms.modifier_in_words,
    source=pokemon_terms.source_in_words,
)
