"""Actions, prompts and options in words, and the Spanish names of attacks and Abilities."""

from importlib import resources
from typing import Final

from arbitro.kernel.language import Text

_NAMES: Final = resources.files("arbitro.pokemon.cards").joinpath("spanish_names.tsv")

PHRASES: Final[dict[str, Text]] = {
    **{
        name: Text(name, spanish)
        for name, spanish in (
            line.split("\t") for line in _NAMES.read_text("utf-8").splitlines()[1:]
        )
    },
    # Actions, by the name of their intent.
    "BenchPokemon": Text("Put {card} on the Bench", "Poner a {card} en la Banca"),
    "Evolve": Text("Evolve {target} into {card}", "Hacer evolucionar a {target} a {card}"),
    "AttachEnergy": Text("Attach {card} to {target}", "Unir {card} a {target}"),
    "PlayTrainer": Text("Play {card}", "Jugar {card}"),
    "UseAbility": Text("Use {ability} of {card}", "Usar {ability} de {card}"),
    "UseStadium": Text("Use {card}", "Usar {card}"),
    "Retreat": Text("Retreat and bring up {target}", "Retirarse y sacar a {target}"),
    "UseAttack": Text("Attack with {card}'s {attack}", "Atacar con {attack} de {card}"),
    "EndTurn": Text("End the turn", "Terminar el turno"),
    # Questions that the rules ask.
    "who-starts": Text("Choose who starts", "Elige quién empieza"),
    "choose-active": Text("Choose your Active Pokémon", "Elige tu Pokémon Activo"),
    "choose-bench": Text("Choose Pokémon for your Bench", "Elige Pokémon para tu Banca"),
    "mulligan-draws": Text(
        "How many cards do you draw for your opponent's mulligans?",
        "¿Cuántas cartas robas por los mulligans de tu rival?",
    ),
    "pay-retreat": Text(
        "Discard Energy to retreat: {amount} to go",
        "Descarta Energía para retirarte: falta {amount}",
    ),
    "take-prizes": Text("Take {amount} of your Prizes", "Coge {amount} de tus cartas de Premio"),
    "promote": Text("Choose your new Active Pokémon", "Elige tu nuevo Pokémon Activo"),
    "order-effects": Text("Choose which effect goes next", "Elige qué efecto se aplica ahora"),
    # What cards do.
    "attach": Text("Choose Energy to attach", "Elige la Energía que vas a unir"),
    "attach-to": Text("Choose the Pokémon to attach it to", "Elige el Pokémon al que unirla"),
    "begin-effect": Text("Choose the Pokémon affected", "Elige el Pokémon afectado"),
    "bench": Text("Put onto your Bench", "Poner en tu Banca"),
    "discard": Text("Discard", "Descartar"),
    "do-damage": Text("Do {amount} damage", "Hacer {amount} puntos de daño"),
    "draw": Text("Draw {amount}", "Robar {amount}"),
    "heal": Text("Heal {amount} damage", "Curar {amount} puntos de daño"),
    "how-many-counters": Text("How many damage counters?", "¿Cuántos contadores de daño?"),
    "inflict-condition": Text("Inflict a Special Condition", "Causar una Condición Especial"),
    "knock-out": Text("Knock Out", "Dejar Fuera de Combate"),
    "look": Text("Look at the top {amount}", "Mirar las {amount} primeras cartas"),
    "move-counters": Text("Move damage counters from", "Mover contadores de daño de"),
    "put-counters": Text("Put {amount} damage counters", "Poner {amount} contadores de daño"),
    "put-in-hand": Text("Put into your hand", "Poner en tu mano"),
    "search": Text("Search your deck", "Buscar en tu baraja"),
    "shuffle-into-deck": Text("Shuffle into the deck", "Poner en la baraja y barajar"),
    "spread-counters": Text(
        "Place {amount} damage counters", "Repartir {amount} contadores de daño"
    ),
    "switch": Text("Choose the Pokémon to switch in", "Elige el Pokémon que pasa al Puesto Activo"),
}
