"""The recorded cases that Arbitro rules otherwise, each with the text or rule that decides it."""

DISAGREEMENTS = {
    "ASC_215 attaches the one Energy that it finds; the case picks one and attaches another": [
        "card-ASC_215-2",
        "card-ASC_215-3",
    ],
    "DRI_23 recovers from Special Conditions by its attack; the case leaves it Poisoned": [
        "card-DRI_23-5"
    ],
    "DRI_86 on the Bench takes 30 off the damage (DMG.5); the case takes nothing off": [
        "card-DRI_86-3"
    ],
    "DRI_145 attaches only to Psychic and Metal Pokémon; the case attaches to others": [
        *("game-1020", "turns-122-5", "turns-1024-11", "turns-1052-5", "turns-1113-12"),
    ],
    "JTG_156 puts the Prizes under the deck and takes from the top; the case does the reverse": [
        *(f"card-JTG_156-{n}" for n in range(1, 6)),
        *("game-108", "game-1026", "turns-1013-14", "turns-1042-7", "turns-1061-1"),
        *("turns-1063-9", "turns-1083-19"),
    ],
    "MEG_118 guards its player's Pokémon in the next turn; the case guards the opponent's now": [
        "card-MEG_118-1",
        "card-MEG_118-5",
    ],
    "PFL_61 does 150 more when it has damage counters; the case adds nothing": [
        "card-PFL_61-1",
        "card-PFL_61-2",
    ],
    "POR_50 goes to the hand when an attack's damage Knocks it Out; the case discards it": [
        "card-POR_50-1",
        "card-POR_50-2",
    ],
    "POR_62 limits its Ability, not its benching (TURN.4); the case refuses a second copy": [
        *("game-1038", "game-1170", "turns-1136-1", "turns-1151-1"),
    ],
    "POR_88 searches, and so shuffles, while the Bench has room (INFO.5); the case does not": [
        *("game-1140", "turns-1000-1", "turns-1135-12"),
    ],
    "SCR_134 is discarded once it has placed counters; the case keeps it": [
        "card-SCR_134-2",
        "card-SCR_134-4",
    ],
    "SSP_75 attaches to one Benched Pokémon; the case attaches to two": [
        "turns-1067-1",
        "turns-1112-1",
    ],
    "SSP_137 discards an Energy from an Active Pokémon ex; the case discards none": [
        "card-SSP_137-1",
        "card-SSP_137-3",
    ],
    "SSP_182 discards all the opponent's Tools; the case leaves some": [
        f"card-SSP_182-{n}" for n in range(1, 6)
    ],
    "SVI_185 searches and shuffles only on heads; the case shuffles on tails": [
        "card-SVI_185-2",
        "card-SVI_185-4",
    ],
    "PRE_23 does its damage without Weakness, by its text; the case doubles it": ["card-PRE_23-1"],
    "PRE_26 picks only a Pokémon with exactly 6 counters; the case picks an undamaged one": [
        "card-PRE_26-4"
    ],
    "TEF_136 discards Tools with its other attack; the case discards them with Beat": [
        "card-TEF_136-1"
    ],
    "TEF_139 puts 3 counters on the attacker; the case Knocks Out one that has 50 or 60 HP left": [
        "card-TEF_139-1",
        "card-TEF_139-4",
    ],
    "TWM_5 counts the Retreat Cost that its own Ability raises (RET.4); the case does not": [
        "card-TWM_5-3",
        "card-TWM_5-4",
    ],
    "TWM_16 makes the Defending Pokémon's attacks cost more (RET.4); the case does not": [
        *("card-TWM_16-1", "card-TWM_16-2", "turns-130-18"),
    ],
    "Sneasel's Cut has no text, so retreating stays open (RET.1); the case forbids it": [
        "card-POR_27-3"
    ],
    "A Supporter that plainly does nothing cannot be played (TRN.7); the case plays it": [
        *("turns-115-8", "turns-1046-16", "turns-1123-8", "turns-1059-3"),
    ],
}
DISPUTED = {case_id for case_ids in DISAGREEMENTS.values() for case_id in case_ids}
