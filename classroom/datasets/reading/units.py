"""The units that stand beside numbers."""

import re

CURRENCIES = {"€", "$", "£", "¥", "₹", "₺", "₽", "₩", "US$", "R$", "EUR", "USD", "GBP", "CHF", "Rs"}

# Each unit, with its other spellings in lower case.
SPELLINGS = {
    "%": "prozent percent",
    "€": "eur euro euros",
    "$": "usd dollar dollars",
    "£": "gbp",
    "g": "gr gramm gram grams",
    "kg": "kilo kilogramm",
    "mg": "",
    "μg": "mcg",
    "t": "",
    "lb": "lbs",
    "oz": "",
    "mm": "",
    "cm": "zentimeter",
    "m": "meter meters metre metres",
    "km": "kilometer",
    "in": 'inch inches "',
    "ft": "",
    "ml": "",
    "l": "liter litre litres",
    "ms": "",
    "s": "sec sek seconds sekunden",
    "min": "mins minute minutes minuten",
    "h": "hr hrs hour hours std stunde stunden",
    "kcal": "",
    "kJ": "",
    "kW": "",
    "kWh": "",
    "km/h": "kmh",
    "m/s": "",
    "mph": "",
    "hPa": "",
    "m²": "m2 qm",
    "km²": "km2",
    "m³": "m3",
    "°C": "℃",
    "°F": "",
    "°": "",
    "‰": "",
}
KNOWN = {
    spelling: unit
    for unit, others in SPELLINGS.items()
    for spelling in (unit.lower(), *others.split())
} | {currency.lower(): currency for currency in CURRENCIES - {"EUR", "USD", "GBP"}}


def is_known(unit: str) -> bool:
    # A lone capital is seldom the unit: 2M is two million, and 5G a school class.
    return unit.lower().rstrip(".") in KNOWN and not (unit in "GHMST" and len(unit) == 1)


def unit_in(header: str) -> str:
    """The unit that a header ends in: Fat (g), fat_g, Fett in g."""
    found = re.search(r"(?:[(\[](?:in )?|_| in )([^\s_()\[\]]{1,10})[)\]?]?$", header)
    return found[1] if found and is_known(found[1]) else ""


def unit_key(unit: str) -> str:
    """What spellings of one unit have in common: g and Gramm, Jahr and Jahre."""
    word = unit.lower().rstrip(".")
    if is_known(unit):
        return KNOWN[word]
    return word.rstrip("sne") if len(word) > 3 else unit
