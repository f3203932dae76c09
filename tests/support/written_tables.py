"""Written positions that fill a table to each degree, for looking at boards."""

from pathlib import Path

from arbitro.replay.judging.position_files import read_position

_DISPUTES = Path(__file__).parents[2] / "docs" / "disputes"

_CROWDED = {
    "pokemon": """
game = "pokemon"
turn = 9
player = "p1"
first = "p1"
[p1]
name = "Dragapult"
energy-attached = true
supporter-played = true
stadium = "Area Zero Underdepths"
active = { card = "TWM_130", damage = 130, poisoned = true, confused = true, with = [
  "TWM_128", "TWM_129", "Fire Energy", "Psychic Energy", "Psychic Energy", "Air Balloon"] }
bench = [
  { card = "TWM_130", damage = 60, with = ["TWM_128", "TWM_129", "Fire Energy"] },
  { card = "TWM_129", with = ["TWM_128"] },
  { card = "Munkidori TWM 95", damage = 30, with = ["Darkness Energy"] },
  "Teal Mask Ogerpon ex", "Fezandipiti ex", "Budew PRE 4", "TWM_128", "Munkidori TWM 95"]
hand = ["Ultra Ball", "Boss's Orders", "Buddy-Buddy Poffin", "Night Stretcher", "Crispin",
  "Fire Energy", "TWM_128", "Rare Candy"]
discard = ["Ultra Ball", "Crispin", "Buddy-Buddy Poffin"]
deck = 21
prizes = 4
[p2]
name = "Mega Lucario"
active = { card = "Mega Lucario ex", damage = 260, burned = true, with = [
  "Riolu MEG 76", "Fighting Energy", "Fighting Energy", "Fighting Energy"] }
bench = [
  { card = "Hariyama MEG 73", damage = 40, with = ["Makuhita MEG 72", "Fighting Energy"] },
  { card = "Solrock MEG 75", with = ["Fighting Energy", "Air Balloon"] },
  "Lunatone MEG 74", { card = "Riolu MEG 76", damage = 60 }, "Fezandipiti ex"]
hand = 11
discard = ["Fighting Energy", "Boss's Orders"]
deck = 18
prizes = 2
""",
    "swu": """
game = "swu"
turn = 9
player = "p1"
first = "p2"
[p1]
name = "Luke"
base = { card = "Administrator's Tower", damage = 22 }
ground = [
  { card = "SOR_005", damage = 3, with = ["Luke's Lightsaber", "Shield"] },
  { card = "Obi-Wan Kenobi, Following Fate", damage = 2, exhausted = true },
  { card = "Snowspeeder", with = [{ card = "AT-ST", owner = "p2", zone = "captured" }] },
  "Battlefield Marine", { card = "Consular Security Force", with = ["Experience"] }]
space = [{ card = "Alliance X-Wing", count = 2 }, { card = "Restored ARC-170", exhausted = true }]
resources = 11
exhausted-resources = 4
force = true
hand = ["Vanquish", "Repair", "Waylay", "Snowspeeder", "Alliance X-Wing", "Shoot First"]
discard = ["Repair", "Battlefield Marine"]
deck = 19
[p2]
name = "Vader"
base = { card = "Command Center", damage = 14 }
ground = [
  { card = "AT-ST", damage = 4, with = ["Experience", "Experience"] },
  { card = "Death Star Stormtrooper", count = 2, exhausted = true },
  "Cell Block Guard", "Emperor Palpatine, Master of the Dark Side", "Viper Probe Droid"]
space = [
  { card = "Imperial Interceptor", with = ["JTL_006"] }, { card = "TIE/ln Fighter", count = 3 }]
resources = 9
exhausted-resources = 6
credits = 2
hand = 4
discard = ["Open Fire", "Force Choke"]
deck = 22
""",
}


def disputed_table(title):
    """The position of the judge's guide."""
    return read_position((_DISPUTES / f"{title}.toml").read_text("utf-8"))


def crowded_table(title):
    return read_position(_CROWDED[title])
