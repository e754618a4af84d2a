"""Small numbers as teachers write them out."""

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
)
_NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split())}


def number_of(word: str) -> int | None:
    """Returns the number that this is, in digits or as a word."""
    return int(word) if word.isdecimal() and len(word) < 4 else _NUMBERS.get(word.casefold())
