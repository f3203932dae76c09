"""Bases."""

from arbitro.swu.vocabulary.card_types import base

RIX_ROAD = base("SEC_019", "Rix Road", hp=30, aspects=["vigilance"])

USCRU_ENTERTAINMENT_DISTRICT = base(
    "SEC_020", "Uscru Entertainment District", hp=30,
    aspects=["vigilance"],
)

REPUBLIC_CITY = base("SEC_021", "Republic City", hp=30, aspects=["command"])

SENATE_ROTUNDA = base("SEC_022", "Senate Rotunda", hp=30, aspects=["command"])

IMPERIAL_PRISON_COMPLEX = base("SEC_023", "Imperial Prison Complex", hp=30, aspects=["aggression"])

NAVAL_INTELLIGENCE_HQ = base("SEC_024", "Naval Intelligence HQ", hp=30, aspects=["aggression"])

AMNESTY_HOUSING = base("SEC_025", "Amnesty Housing", hp=30, aspects=["cunning"])

MOUNT_TANTISS = base("SEC_026", "Mount Tantiss", hp=30, aspects=["cunning"])
