"""Why a remedy or a take-back is refused. REF.6 to REF.9 are set out in docs/rulings.md."""

from typing import Final

from arbitro.kernel.rejections import Objection, Rejection


class RefusedError(Exception):
    """A remedy cannot be carried out. Whatever it has done so far must be thrown away."""

    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection.code)
        self.rejection = rejection


def require(condition: object, rejection: Rejection) -> None:
    if not condition:
        raise RefusedError(rejection)


REOPEN_FIRST: Final = Objection(
    "game-over",
    "REF.6",
    "The game is over: reopen it first.",
    "La partida ha terminado: reábrela primero.",
)
NOT_OVER: Final = Objection(
    "game-not-over", "REF.6", "The game has not ended.", "La partida no ha terminado."
)
ALREADY_PAUSED: Final = Objection(
    "game-paused", "REF.6", "The game is already paused.", "La partida ya está en pausa."
)
NOT_PAUSED: Final = Objection(
    "game-not-paused", "REF.6", "The game is not paused.", "La partida no está en pausa."
)
NO_SUCH_PENALTY: Final = Objection(
    "no-such-penalty",
    "REF.6",
    "This card game has no such penalty.",
    "Este juego de cartas no tiene esa penalización.",
)
WHICH_PLAYERS: Final = Objection(
    "which-players",
    "REF.6",
    "Name one player, or both once each.",
    "Indica un jugador, o ambos una sola vez.",
)
NOT_PENALISED: Final = Objection(
    "not-penalised",
    "REF.6",
    "That player has no such penalty in this game.",
    "Ese jugador no tiene esa penalización en esta partida.",
)
NO_EARLIER_DECISION: Final = Objection(
    "no-earlier-decision",
    "REF.7",
    "There is no earlier decision there to go back to.",
    "Ahí no hay una decisión anterior a la que volver.",
)
RESHUFFLE_MID_ACTION: Final = Objection(
    "mid-action",
    "REF.7",
    "Cards cannot be reshuffled in the middle of an action: go back to before it.",
    "No se puede volver a barajar en mitad de una acción: retrocede hasta antes de ella.",
)
DECIDED_BY_PENALTY: Final = Objection(
    "decided-by-penalty",
    "REF.7",
    "A penalty would end the game there at once: withdraw it, or go further back.",
    "Una penalización terminaría ahí la partida al instante: retírala o retrocede más.",
)
MID_ACTION: Final = Objection(
    "mid-action",
    "REF.8",
    "An action is being resolved: let it finish, or rewind to before it.",
    "Se está resolviendo una acción: deja que termine o retrocede hasta antes de ella.",
)
TOO_LARGE: Final = Objection(
    "correction-too-large",
    "REF.8",
    "The correction has too many steps, or makes too many tokens.",
    "La corrección tiene demasiados pasos o crea demasiadas fichas.",
)
EMPTY_CORRECTION: Final = Objection(
    "empty-correction",
    "REF.8",
    "The correction would change nothing.",
    "La corrección no cambiaría nada.",
)
NO_SUCH_CARD: Final = Objection(
    "no-such-card",
    "REF.8",
    "This game has no such card.",
    "En esta partida no existe esa carta.",
)
UNNAMED_CARD: Final = Objection(
    "unnamed-card",
    "REF.8",
    "Say which card the unknown one is before it is shown.",
    "Indica qué carta es la desconocida antes de mostrarla.",
)
CANNOT_GO_THERE: Final = Objection(
    "cannot-go-there", "REF.8", "{0} cannot be put there.", "{0} no puede colocarse ahí."
)
CANNOT_BE_SET: Final = Objection(
    "cannot-be-set",
    "REF.8",
    "That card or player has no such thing to set.",
    "Esa carta o ese jugador no tiene ese valor que fijar.",
)
IMPOSSIBLE_VALUE: Final = Objection(
    "impossible-value",
    "REF.8",
    "The value must be from 0 to {most}, in steps of {step}.",
    "El valor debe estar entre 0 y {most}, de {step} en {step}.",
)
TAKE_BACKS_NOT_ALLOWED: Final = Objection(
    "take-backs-not-allowed",
    "REF.9",
    "The organiser has not allowed take-backs: call a judge.",
    "La organización no permite deshacer acciones: llama a un juez.",
)
NOTHING_TO_TAKE_BACK: Final = Objection(
    "nothing-to-take-back",
    "REF.9",
    "There is no action that the players may take back.",
    "No hay ninguna acción que los jugadores puedan deshacer.",
)
SOMETHING_WAS_SEEN: Final = Objection(
    "something-was-seen",
    "REF.9",
    "Chance has acted or a hidden card was seen: only a judge can rewind that.",
    "Ha intervenido el azar o se ha visto una carta oculta: solo un juez puede deshacerlo.",
)
NO_SUCH_REQUEST: Final = Objection(
    "no-such-request",
    "REF.9",
    "Your opponent has no such request open.",
    "Tu rival no tiene abierta esa petición.",
)
