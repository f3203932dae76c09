"""What a player may do in a turn (TURN.1). A Pokémon in play is named by its top card."""

from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import CardRef


class BenchPokemon(Intent, frozen=True):
    card: CardRef


class Evolve(Intent, frozen=True):
    card: CardRef
    target: CardRef


class AttachEnergy(Intent, frozen=True):
    card: CardRef
    target: CardRef


class PlayTrainer(Intent, frozen=True):
    """`target` is the Pokémon that a Tool attaches to."""

    card: CardRef
    target: CardRef | None = None


class UseAbility(Intent, frozen=True):
    """`ability` is its English name."""

    card: CardRef
    ability: str


class UseStadium(Intent, frozen=True):
    card: CardRef


class Retreat(Intent, frozen=True):
    """`target` is the Benched Pokémon to bring up. The Energy to discard is asked for next."""

    target: CardRef


class UseAttack(Intent, frozen=True):
    """Attack with `card`, the Active Pokémon. `attack` is the attack's English name."""

    card: CardRef
    attack: str


class EndTurn(Intent, frozen=True):
    pass
