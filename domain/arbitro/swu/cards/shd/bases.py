"""Bases."""

from arbitro.swu.vocabulary.card_types import base

REMNANT_SCIENCE_FACILITY = base("SHD_019", "Remnant Science Facility", hp=30, aspects=["vigilance"])

REMOTE_VILLAGE = base("SHD_020", "Remote Village", hp=30, aspects=["vigilance"])

MAZ_KANATAS_CASTLE = base("SHD_021", "Maz Kanata's Castle", hp=30, aspects=["command"])

NEVARRO_CITY = base("SHD_022", "Nevarro City", hp=30, aspects=["command"])

DEATH_WATCH_HIDEOUT = base("SHD_023", "Death Watch Hideout", hp=30, aspects=["aggression"])

SPICE_MINES = base("SHD_024", "Spice Mines", hp=30, aspects=["aggression"])

CORONET_CITY = base("SHD_025", "Coronet City", hp=30, aspects=["cunning"])

JABBAS_PALACE = base("SHD_026", "Jabba's Palace", hp=30, aspects=["cunning"])
