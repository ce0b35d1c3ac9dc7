"""What the bots are called, and what they write."""

NICKNAMES = [
    *("Alpaka", "Axolotl", "Bison", "Dingo", "Emu", "Flamingo", "Gecko", "Gnu", "Hamster", "Ibis"),
    *("Jaguar", "Kiwi", "Koala", "Kobra", "Lama", "Lemur", "Mamba", "Okapi", "Orca", "Otter"),
    *("Panda", "Puma", "Quokka", "Tapir", "Tiger", "Tukan", "Wapiti", "Wombat", "Yak", "Zebra"),
]

# By the id of the food lesson's question, and by language.
ANSWERS = {
    "wrong": {
        "en": [
            "It landed in a leaf where most blue cards had the other label.",
            "We never asked about salt, so the tree could not see it.",
            "None of our blue cards was like it.",
        ],
        "de": [
            "Es landete in einem Blatt, wo die meisten blauen Karten das andere Label hatten.",
            "Wir haben nie nach Salz gefragt, also konnte der Baum das nicht sehen.",
            "Keine unserer blauen Karten war so ähnlich.",
        ],
    },
    "sealed": {
        "en": [
            "Otherwise we would have built the tree just for them.",
            "To see whether it works for new food too.",
            "It is like a test at school: knowing the questions would be cheating.",
        ],
        "de": [
            "Sonst hätten wir den Baum genau für sie gebaut.",
            "Um zu sehen, ob er auch bei neuem Essen klappt.",
            "Wie bei einer Arbeit: Die Aufgaben vorher zu kennen wäre geschummelt.",
        ],
    },
    "computer": {
        "en": [
            "It tries every gap and counts the mistakes. It knows nothing about food.",
            "Like us, only much faster.",
            "It only knows the numbers and the labels that we gave it.",
        ],
        "de": [
            "Er probiert jede Lücke und zählt die Fehler. Von Essen weiß er nichts.",
            "So wie wir, nur viel schneller.",
            "Er kennt nur die Zahlen und die Label, die wir ihm gegeben haben.",
        ],
    },
}
