"""The five actions (1.15.1). Deploying a leader is an action ability with its own intent."""

from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import CardRef


class PlayCard(Intent, frozen=True):
    """`target` is the unit that an upgrade attaches to.

    `mode` is blank, or another way that the card has: `smuggle`, `pilot` or `alternative`;
    or `gained-smuggle`, for a card that has gained Smuggle besides its own.
    """

    card: CardRef
    target: CardRef | None = None
    mode: str = ""


class Attack(Intent, frozen=True):
    """Attack a unit or base, `target`, with the unit `card`."""

    card: CardRef
    target: CardRef


class UseActionAbility(Intent, frozen=True):
    """`ability` is the ability's key, and may be left blank if the card has only one."""

    card: CardRef
    ability: str = ""


class DeployLeader(Intent, frozen=True):
    """Use the action that deploys a leader, which is nearly always an Epic Action.

    The rules let it be spent when its condition is false, which deploys nothing (6.4.0d-f). A
    player who means that says so with `to_no_effect`, so that nobody does it by a slip.
    `target` is the Vehicle that a Pilot leader deploys on as an upgrade.
    """

    card: CardRef
    to_no_effect: bool = False
    target: CardRef | None = None

    @property
    def phrase(self) -> str:
        if self.to_no_effect:
            return "waste-epic-action"
        return "deploy-as-pilot" if self.target else "DeployLeader"

    @property
    def futile(self) -> bool:
        return self.to_no_effect


class TakeInitiative(Intent, frozen=True):
    pass


class PassAction(Intent, frozen=True):
    pass
