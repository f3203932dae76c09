"""How a game of Star Wars: Unlimited is told."""

from typing import Final

from arbitro.kernel.events import CardDiscarded, CardPutInDeck, DeckShuffled
from arbitro.replay.narration import kernel, swu_terms
from arbitro.replay.narration.script import Script, Telling, silent
from arbitro.swu import events

# fmt: off
_SET_UP_AND_ROUNDS: Final = (
    Telling(events.BasePlaced, "{player}'s base is {card}", "La base de {player} es {card}"),
    Telling(events.LeaderPlaced, "{player}'s leader is {card:full}",
            "El líder de {player} es {card:full}"),
    Telling(events.InitiativeGiven, "{player} starts with the initiative",
            "{player} empieza con la iniciativa"),
    Telling(events.MulliganDecided, "{player} takes a mulligan", "{player} renueva la mano",
            when=lambda e: e.taken),
    Telling(events.MulliganDecided, "{player} keeps their hand", "{player} se queda con su mano"),
    Telling(DeckShuffled, rule="5.2.1d"),
    Telling(DeckShuffled, rule="5.2.1e"),
    Telling(CardPutInDeck, rule="5.2.1e"),
    Telling(events.SwuPositionSet, "Round {board.round}, from a written position",
            "Ronda {board.round}, desde una posición dada", "turn", turn=lambda e: e.board.round),
    Telling(events.PhaseStarted, "Round {round}", "Ronda {round}", "turn",
            when=lambda e: e.phase == "action", turn=lambda e: e.round),
    Telling(events.PhaseStarted, "Regroup phase", "Fase de reagrupamiento", "phase"),
    Telling(events.ResourcesReadied, rule="5.5.1d"),
    Telling(events.CardReadied, rule="5.5.1d"),
)

_ACTIONS: Final = (
    Telling(events.CardPlayed, "{player} plays {card:full} for {cost}{working:cost}",
            "{player} juega {card:full} por {cost}{working:cost}", "action"),
    Telling(events.AttackDeclared, "{player} attacks {defender:whose} with {attacker}",
            "{player} ataca con {attacker} a {defender:whose}", "action"),
    Telling(events.ActionAbilityUsed, "{player} uses the {ability} of {card}",
            "{player} usa la {ability} de {card}", "action"),
    Telling(events.EpicActionSpent, "{player} uses the Epic Action of {card}",
            "{player} usa la Acción épica de {card}", "action", rule="3.4.4"),
    Telling(events.InitiativeTaken, "{player} takes the initiative", "{player} toma la iniciativa",
            "action"),
    Telling(events.Passed, "{player} passes", "{player} pasa el turno", "action",
            when=lambda e: not e.automatic),
    Telling(events.ResourcesExhausted, rule="6.2.4"),
    Telling(events.UnitEnteredPlay, rule="6.2.5a", when=lambda e: e.exhausted),
    Telling(CardDiscarded, rule="6.2.5c"),
    Telling(events.CardExhausted, rule="6.3.3"),
)

_CONSEQUENCES: Final = (
    Telling(events.AbilityTriggered, "{card} triggers: {ability}", "Se dispara {card}: {ability}"),
    Telling(events.OptionAnnounced, "{player} names {name}", "{player} nombra {name}",
            when=lambda e: e.name),
    Telling(events.OptionAnnounced, "{player} chooses {number}", "{player} elige el {number}"),
    Telling(events.CardResourced, "{player} resources {cards}",
            "{player} pone {cards} como recurso"),
    Telling(events.ResourcesExhausted, "{player} exhausts {count:resource|resources}",
            "{player} agota {count:recurso|recursos}"),
    Telling(events.ResourcesReadied, "{player} readies {count:resource|resources}",
            "{player} prepara {count:recurso|recursos}"),
    Telling(events.UnitEnteredPlay, "{card} enters the {arena}", "{card} entra en el {arena}",
            when=lambda e: e.exhausted),
    Telling(events.UnitEnteredPlay, "{card} enters the {arena} ready",
            "{card} entra en el {arena} como unidad preparada"),
    Telling(events.LeaderDeployed, "{card} deploys to the {arena}",
            "{card} se despliega en el {arena}"),
    Telling(events.UpgradeAttached, "{card} is attached to {host:whose}",
            "Se vincula {card} a {host:whose}"),
    Telling(events.ControlTaken, "{player} takes control of {card}",
            "{player} toma el control de {card}"),
    Telling(events.CardExhausted, "{card:whose} is exhausted", "Se agota {card:whose}"),
    Telling(events.CardReadied, "{card:whose} is readied", "Se prepara {card:whose}"),
    Telling(events.DamageDealt, "{card:whose} takes {amount} damage{working:amount}",
            "{card:whose} sufre {amount} de daño{working:amount}"),
    Telling(events.DamagePrevented, "{amount} damage to {card:whose} is prevented",
            "Se evita {amount} de daño a {card:whose}"),
    Telling(events.DamageHealed, "{card:whose} heals {amount} damage",
            "{card:whose} sana {amount} de daño"),
    Telling(events.UnitDefeated, "{card:whose} is defeated and returns to the base zone",
            "Se derrota a {card:whose}, que vuelve a la zona de base",
            when=lambda e: e.destination == "base"),
    Telling(events.UnitDefeated, "{card:whose} is defeated", "Se derrota a {card:whose}"),
    Telling(events.UpgradeDefeated, "{player}'s {card} is defeated",
            "Se derrota la mejora {card} de {player}"),
    Telling(events.TokenSetAside, "{card:whose} is set aside", "Se aparta {card:whose}"),
    Telling(CardPutInDeck, "{player} puts {cards} on top of their deck",
            "{player} pone {cards} en la parte superior de su mazo", when=lambda e: e.top),
    Telling(CardPutInDeck, "{player} puts {cards} on the bottom of their deck",
            "{player} pone {cards} en el fondo de su mazo"),
    Telling(events.LastingEffectBegan, "{effect}", "{effect}"),
)
# fmt: on

_SILENT: Final = silent(
    events.AbilitySpentForRound,
    events.ActionStarted,
    events.AttackEnded,
    events.EpicActionSpent,
    events.LastingEffectsExpired,
    events.Passed,
    events.TokenCreated,
)

SCRIPT: Final = Script(
    tellings=_SET_UP_AND_ROUNDS + _ACTIONS + _CONSEQUENCES + _SILENT + kernel.TELLINGS,
    arrivals=(
        events.BasePlaced,
        events.LeaderPlaced,
        events.UnitEnteredPlay,
        events.LeaderDeployed,
        events.ControlTaken,
    ),
    terms=kernel.TERMS | swu_terms.TERMS,
    rules=swu_terms.RULES,
    ability=swu_terms.ability_in_words,
    effect=swu_terms.effect_in_words,
)
