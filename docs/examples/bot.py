"""A Star Wars: Unlimited bot that goes for the base, against one that plays at random."""

from random import Random

from arbitro.bots import Intent, LocalGame, View, at_random, play_out
from arbitro.messages.swu import Attack, DeployLeader, PlayCard

GAMES = 10


def rush(view: View, rng: Random) -> Intent:
    """Hit the base if it can be hit, or else build the board."""
    legal = [listed.intent for listed in view.legal_intents]
    bases = [side.base.card for side in view.board.sides]
    hits = [intent for intent in legal if isinstance(intent, Attack) and intent.target in bases]
    builds = [i for i in legal if isinstance(i, PlayCard | DeployLeader) and not i.futile]
    if best := hits or builds:
        return rng.choice(best)
    return at_random(view, rng)


if __name__ == "__main__":
    wins = 0
    for seed in range(GAMES):
        game = LocalGame("swu", "luke", "vader", seed=seed)
        wins += play_out(game, rush, at_random, seed=seed).winner == "p1"
    print(f"The rush won {wins} of {GAMES} games.")
