"""Rulings that an intent is illegal."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from arbitro.kernel.language import Language, Text
from arbitro.kernel.messages import CardRef, Public


class Rejection(Public, frozen=True):
    """Why an intent was refused. The game is exactly as it was."""

    code: str
    rule: str
    cards: tuple[CardRef, ...]
    text: Text

    def sentence(self, language: Language, name: Callable[[CardRef, Language], str]) -> str:
        """The ruling in words. Redact the rejection first."""
        return self.text.said_in(language).format(*(name(ref, language) for ref in self.cards))


class Objection(NamedTuple):
    """A ground for refusing intents: a stable code, its rule, and a sentence in each language.

    In the sentences `{0}` and `{1}` stand for the cards concerned, and `{name}` for a number.
    """

    code: str
    rule: str
    en: str
    es: str

    def about(self, *cards: CardRef, **numbers: int) -> Rejection:
        code, rule, en, es = self
        text = _text(en, es, *numbers.items()) if numbers else _text(en, es)
        return Rejection(code, rule, cards, text)


@lru_cache(maxsize=1024)
def _text(en: str, es: str, *numbers: tuple[str, int]) -> Text:
    """Kept, since listing the legal actions meets the same objections again and again."""
    for name, value in numbers:
        en, es = en.replace(f"{{{name}}}", str(value)), es.replace(f"{{{name}}}", str(value))
    return Text(en, es)


# The referee's own procedure, cited as REF.n and set out in docs/rulings.md.
GAME_OVER: Final = Objection("game-over", "REF.1", "The game is over.", "La partida ha terminado.")
GAME_PAUSED: Final = Objection(
    "game-paused",
    "REF.1",
    "The game is paused until a judge has seen it.",
    "La partida está en pausa hasta que la revise un juez.",
)
CHOICE_PENDING: Final = Objection(
    "choice-pending",
    "REF.2",
    "Answer the pending question before taking another action.",
    "Responde a la pregunta pendiente antes de realizar otra acción.",
)
NOT_AN_ACTION: Final = Objection(
    "not-an-action",
    "REF.2",
    "The game is waiting for one of its actions, and this is not one.",
    "La partida espera una de sus acciones, y esta no lo es.",
)
NO_SUCH_CARD: Final = Objection(
    "no-such-card",
    "REF.3",
    "You can see no card with that handle.",
    "No ves ninguna carta con ese identificador.",
)
NOT_AN_OPTION: Final = Objection(
    "not-an-option",
    "REF.4",
    "That is not one of the options offered.",
    "Esa no es una de las opciones ofrecidas.",
)
PICKED_TWICE: Final = Objection(
    "picked-twice",
    "REF.4",
    "Each option can be picked only once.",
    "Cada opción solo puede elegirse una vez.",
)
OUT_OF_RANGE: Final = Objection(
    "out-of-range",
    "REF.4",
    "The answer must come to at least {minimum} and at most {maximum}, not {given}.",
    "La respuesta debe sumar como mínimo {minimum} y como máximo {maximum}, no {given}.",
)
NOT_THAT_MANY: Final = OUT_OF_RANGE._replace(
    en="The answer must come to exactly {minimum}, not {given}.",
    es="La respuesta debe sumar exactamente {minimum}, no {given}.",
)
WRONG_KIND_OF_ANSWER: Final = Objection(
    "wrong-kind-of-answer",
    "REF.4",
    "The answer gives something that this question does not ask for.",
    "La respuesta incluye algo que esta pregunta no pide.",
)
CANNOT_BE_THAT_CARD: Final = Objection(
    "cannot-be-that-card",
    "REF.5",
    "Only an unknown card can be named, and only as a card that its deck may still hold.",
    "Solo puede nombrarse una carta desconocida, y solo como una que aún pueda estar en su mazo.",
)
