"""Sentences in the languages that the referee speaks."""

from typing import Final, Literal

from arbitro.kernel.messages import Public

Language = Literal["en", "es"]
LANGUAGES: Final[tuple[Language, ...]] = ("en", "es")


class Text(Public, frozen=True):
    """One sentence or phrase in English and Spanish, perhaps with `str.format` fields."""

    en: str
    es: str

    def said_in(self, language: Language) -> str:
        return self.es if language == "es" else self.en


PHRASES: Final[dict[str, Text]] = {
    "action": Text("Take an action", "Realiza una acción"),
    "yes": Text("Yes", "Sí"),
    "no": Text("No", "No"),
    "p1": Text("Player 1", "Jugador 1"),
    "p2": Text("Player 2", "Jugador 2"),
    "heads": Text("Heads", "Cara"),
    "tails": Text("Tails", "Cruz"),
    "face-down": Text("Face-down card {amount}", "Carta boca abajo {amount}"),
    "hidden-card": Text("a hidden card", "una carta oculta"),
    "unknown-card": Text("an unknown card", "una carta desconocida"),
    "declare-flip": Text("Say how the coin landed", "Indica cómo ha caído la moneda"),
    "declare-player": Text("Say which player chance picked", "Indica qué jugador ha salido"),
    "declare-card": Text("Say which card chance picked", "Indica qué carta ha salido al azar"),
    "declare-order": Text(
        "Give the shuffled order, top first, or none if it is not known",
        "Indica el orden tras barajar, desde arriba, o ninguno si no se conoce",
    ),
    "declare-identity": Text("Give the id of this card", "Indica el identificador de esta carta"),
}
"""The prompts and option keys that every game uses. A game adds its own."""
