"""Names that espeak-ng, which both synthesisers read with, gets wrong, respelled so that it gets them right."""

import re

from voicehost.english.plain import without_accents

RESPELLINGS = {
    # Irish
    "aine": "Awnya",
    "aoibheann": "Eeveen",
    "aoibhinn": "Eeveen",
    "aoife": "Eefa",
    "blathnaid": "Blawnid",
    "bronagh": "Brona",
    "caoilfhionn": "Keelin",
    "caoimhe": "Keeva",
    "cathal": "Cahal",
    "cian": "Keean",
    "cillian": "Killian",
    "clodagh": "Cloda",
    "daithi": "Dah-hee",
    "darragh": "Darra",
    "dearbhla": "Dervla",
    "deirdre": "Deerdra",
    "diarmuid": "Deermid",
    "eamon": "Aimen",
    "eamonn": "Aimen",
    "eimear": "Eemer",
    "eoghan": "Owen",
    "eoin": "Owen",
    "grainne": "Grawnya",
    "laoise": "Leesha",
    "mairead": "Ma-raid",
    "meabh": "Maeve",
    "niamh": "Neev",
    "oisin": "Usheen",
    "oonagh": "Oona",
    "orlaith": "Orla",
    "padraig": "Pawdrig",
    "roisin": "Ro-sheen",
    "sadhbh": "Sive",
    "saoirse": "Seersha",
    "siobhan": "Shiv-awn",
    "sorcha": "Surka",
    "tadhg": "Tige",
    # Scottish and Welsh
    "dafydd": "Davith",
    "eilidh": "Ailey",
    "ffion": "Feeon",
    "ieuan": "Yie-un",
    "mhairi": "Varry",
    "myfanwy": "Muh-vanwee",
    "ruairi": "Roo-ree",
    "ruaridh": "Roo-ree",
    "sian": "Shahn",
    # Others
    "aisha": "Eye-eesha",
    "anais": "Anna-eece",
    "bjorn": "Bee-orn",
    "joaquin": "Wah-keen",
    "lukasz": "Wookash",
    "ng": "Ing",
    "xin": "Shin",
}


def respelled(text: str) -> str:
    return re.sub(r"[^\W\d_]+", lambda word: RESPELLINGS.get(without_accents(word[0]).lower(), word[0]), text)
