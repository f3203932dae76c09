"""Actions, prompts and options in words."""

from typing import Final

from arbitro.kernel.language import Text

PHRASES: Final[dict[str, Text]] = {
    # Actions, by the name of their intent.
    "PlayCard": Text("Play {card}", "Jugar {card}"),
    "Attack": Text("Attack {target} with {card}", "Atacar a {target} con {card}"),
    "UseActionAbility": Text("Use the action of {card}", "Usar la acción de {card}"),
    "DeployLeader": Text("Deploy {card}", "Desplegar a {card}"),
    "TakeInitiative": Text("Take the initiative", "Tomar la iniciativa"),
    "PassAction": Text("Pass", "Pasar el turno"),
    # Questions that the rules ask.
    "give-initiative": Text(
        "Choose who starts with the initiative", "Elige quién empieza con la iniciativa"
    ),
    "mulligan": Text("Take a mulligan?", "¿Renovar la mano?"),
    "opening-resources": Text(
        "Choose two cards to resource", "Elige dos cartas para convertirlas en recursos"
    ),
    "resource": Text("You may resource a card", "Puedes convertir una carta en recurso"),
    "defender": Text("Choose what to attack", "Elige a qué atacar"),
    "attach": Text("Choose the unit to attach it to", "Elige la unidad a la que vincularla"),
    "ambush": Text("Attack with Ambush?", "¿Atacar con Emboscada?"),
    "defeat-duplicate": Text(
        "Choose which copy of a unique card to defeat",
        "Elige qué copia de una carta única derrotar",
    ),
    "who-goes-first": Text(
        "Choose whose abilities resolve first", "Elige quién resuelve antes sus capacidades"
    ),
    "order-triggers": Text(
        "Choose which ability resolves next", "Elige qué capacidad se resuelve ahora"
    ),
    "order-replacements": Text(
        "Choose which replacement effect applies next",
        "Elige qué efecto de sustitución se aplica ahora",
    ),
    "ability": Text("ability", "capacidad"),
    # What cards do.
    "alter-for-phase": Text("Affect a unit for this phase", "Afectar a una unidad en esta fase"),
    "attack-with": Text("Attack with a unit", "Atacar con una unidad"),
    "choose": Text("Choose", "Elegir"),
    "deal-damage": Text("Deal {amount} damage", "Infligir {amount} de daño"),
    "defeat": Text("Defeat", "Derrotar"),
    "discard": Text("Discard", "Descartar"),
    "divide-damage": Text("Divide {amount} damage", "Repartir {amount} de daño"),
    "draw": Text("Draw {amount}", "Robar {amount}"),
    "exhaust": Text("Exhaust a unit", "Agotar una unidad"),
    "give-experience": Text("Give {amount} Experience", "Dar {amount} de Experiencia"),
    "give-shield": Text("Give a Shield", "Dar un Escudo"),
    "heal": Text("Heal {amount} damage", "Sanar {amount} de daño"),
    "look": Text("Look", "Mirar"),
    "mode": Text("Choose one", "Elige una opción"),
    "number": Text("Choose a number", "Elige un número"),
    "play": Text("Play a card", "Jugar una carta"),
    "prevent-damage": Text("Prevent the damage", "Evitar el daño"),
    "put-on-bottom": Text("Put it on the bottom of the deck", "Ponerla en el fondo del mazo"),
    "ready": Text("Ready a unit", "Preparar una unidad"),
    "ready-resource": Text("Ready a resource", "Preparar un recurso"),
    "resource-card": Text("Make it a resource", "Convertirla en recurso"),
    "return-to-hand": Text("Return to hand", "Devolver a la mano"),
    "reveal-and-draw": Text("Reveal and draw it", "Mostrarla y robarla"),
    "say-no": Text(
        "Refuse the damage, and let your opponent draw 3?",
        "¿Rechazar el daño y dejar que tu adversario robe 3?",
    ),
    "search": Text("Take up to {amount} of these", "Toma hasta {amount} de estas"),
    "take-control": Text("Take control", "Tomar el control"),
}
