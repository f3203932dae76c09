"""What triggers when a unit is played, deployed or created."""

from typing import Final

from arbitro.kernel.questions import confirm
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Change, Effect, Resolution, Scope, Triggered
from arbitro.swu.catalogue import SHIELD
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.attacking import attack_by_ability, defenders_given, trigger_keywords
from arbitro.swu.rules.noticing import notice
from arbitro.swu.rules.tokens import give_token
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def arrive(table: SwuTable, unit: SwuCard) -> None:
    entered = Happening("entered-play", unit, player=unit.holder)
    notice(table, entered)
    trigger_keywords(table, unit, _ON_ARRIVAL, entered)


def _still_here(scope: Scope) -> bool:
    return scope.this.is_unit and scope.this.life == scope.life


def _ambush_targets(scope: Scope) -> list[SwuCard]:
    if not _still_here(scope) or scope.this.holder != scope.player:
        return []
    return defenders_given(scope, scope.this, [Change("cannot-attack-bases")])


def _ambush(resolution: Resolution) -> Flow[bool]:
    """The unit attacks exhausted as it is: Ambush does not ready it."""
    targets = _ambush_targets(resolution)
    table, player, cause = resolution.table, resolution.player, resolution.cause
    if not targets or not (yield from confirm(table, player, "ambush", cause)):
        return False
    yield from attack_by_ability(resolution, resolution.this, targets)
    return True


def _shield(resolution: Resolution) -> Flow[bool]:
    yield from ()
    if _still_here(resolution):
        give_token(resolution.table, SHIELD, resolution.this, resolution.cause)
    return True


_AMBUSH: Final = Effect("ambush", _ambush, lambda scope: bool(_ambush_targets(scope)))
_ON_ARRIVAL: Final = {
    "ambush": ("7.5.5", Triggered("ambush", _AMBUSH, {})),
    "shielded": ("7.5.12", Triggered("shielded", Effect("give-shield", _shield, _still_here), {})),
}
