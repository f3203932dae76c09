"""Which side of the table each card is on, as far as the narration has followed it."""

from dataclasses import dataclass, field
from typing import Self

from msgspec.structs import asdict

from arbitro.kernel.events import Event, PositionEvent
from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import Player
from arbitro.replay.narration.voice import Voice


@dataclass
class Sides:
    """Cards go by the viewer's handles. One that has left play keeps its last holder."""

    holders: dict[int, Player] = field(default_factory=dict)
    in_play: dict[int, tuple[Player, str]] = field(default_factory=dict)
    """The side and the name of each card in play."""

    def copy(self) -> Self:
        return type(self)(dict(self.holders), dict(self.in_play))

    def follow(self, voice: Voice, event: Event) -> None:
        script = voice.script
        if isinstance(event, PositionEvent):
            for side in asdict(event)["board"].sides:
                for ref in script.in_play(side):
                    self._arrive(voice, side.player, ref)
        elif isinstance(event, script.arrivals):
            fields = asdict(event)
            if previous := fields.get("previous"):
                self.in_play.pop(previous.handle, None)
            self._arrive(voice, fields["player"], fields["card"])
        elif isinstance(event, script.departures):
            self.in_play.pop(asdict(event)["card"].handle, None)

    def has_twin(self, ref: CardRef) -> bool:
        """Whether another card in play on its side has the same name."""
        own = self.in_play.get(ref.handle)
        return own is not None and [*self.in_play.values()].count(own) > 1

    def _arrive(self, voice: Voice, player: Player, ref: CardRef) -> None:
        if ref.handle:
            self.holders[ref.handle] = player
            self.in_play[ref.handle] = player, voice.card(ref)
