r"""siunitx's numbers and units as plain LaTeX: `\qty{1.6e-19}{\coulomb}` is `1.6\times10^{-19}\,\mathrm{C}`.

One thing differs from that package: a decimal comma stays a comma.
"""

import re
from collections.abc import Callable

from lockwright.runtime.text.phrases import Phrase
from lockwright.source.formulas.latex import BadFormula

_PREFIXES = {
    "yocto": "y", "zepto": "z", "atto": "a", "femto": "f", "pico": "p", "nano": "n", "micro": "μ", "milli": "m",
    "centi": "c", "deci": "d", "deca": "da", "deka": "da", "hecto": "h", "kilo": "k", "mega": "M", "giga": "G",
    "tera": "T", "peta": "P", "exa": "E", "zetta": "Z", "yotta": "Y", "kibi": "Ki", "mebi": "Mi", "gibi": "Gi",
}  # fmt: skip
_UNITS = {
    "ampere": "A", "candela": "cd", "kelvin": "K", "kilogram": "kg", "gram": "g", "metre": "m", "meter": "m",
    "mole": "mol", "second": "s", "becquerel": "Bq", "degreeCelsius": "°C", "celsius": "°C", "coulomb": "C",
    "farad": "F", "gray": "Gy", "hertz": "Hz", "henry": "H", "joule": "J", "lumen": "lm", "katal": "kat", "lux": "lx",
    "newton": "N", "ohm": "Ω", "Omega": "Ω", "pascal": "Pa", "radian": "rad", "siemens": "S", "sievert": "Sv",
    "steradian": "sr", "tesla": "T", "volt": "V", "watt": "W", "weber": "Wb", "astronomicalunit": "au", "bel": "B",
    "dalton": "Da", "day": "d", "decibel": "dB", "degree": "°", "electronvolt": "eV", "hectare": "ha", "hour": "h",
    "litre": "L", "liter": "L", "arcminute": "′", "minute": "min", "arcsecond": "″", "neper": "Np", "tonne": "t",
    "percent": r"\%", "%": r"\%", "angstrom": "Å", "bar": "bar", "mmHg": "mmHg", "bit": "bit", "byte": "B",
    "kohm": "kΩ", "Mohm": "MΩ", "mohm": "mΩ", "ug": "μg", "um": "μm", "us": "μs", "umol": "μmol", "uA": "μA",
    "uL": "μL", "ul": "μl", "uV": "μV", "uF": "μF", "uC": "μC", "uJ": "μJ", "uW": "μW", "euro": "€",
}  # fmt: skip
_ABBREVIATIONS = """pg ng mg g kg pm nm mm cm dm m km ps ns ms s mmol mol kmol nA mA A kA mL L hL ml l hl Hz kHz MHz GHz
    THz mN N kN MN Pa kPa MPa GPa mV V kV mW W kW MW GW mJ J kJ eV keV MeV GeV kWh F pF nF mF H mH C nC mC K dB"""
_UNITS |= {name: name for name in _ABBREVIATIONS.split()}
_POWERS = {"square": "2", "cubic": "3", "squared": "2", "cubed": "3"}
_TOKEN = re.compile(
    r"\\(?P<worded>tothe|raiseto|of)\s*\{(?P<value>[^{}]*)\}|\\(?P<name>[a-zA-Z]+|%)\s*"
    r"|(?P<script>[_^])(?:\{(?P<braced>[^{}\\]*)\}|(?P<bare>-?[0-9]+|[a-zA-Z]))|(?P<gap>(?:[\s.~]|\\[,; ])+)"
    r"|(?P<letters>(?:[^\W\d_²³]|[°€$£])+)|(?P<raised>[²³])|(?P<sign>[/()·]|[0-9]+)"
)
_FIGURES = r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+"
_NUMBER = re.compile(
    rf"(?P<compared>[<>]|\\(?:approx|sim|leq?|geq?)(?![a-z]))?(?P<sign>\+-|\\pm|[-+−])?(?P<figures>{_FIGURES})?"
    rf"(?:(?:\+-|\\pm)(?P<error>{_FIGURES})|(?P<digits>\([0-9]+\)))?(?:[eEdD](?P<power>[-+−]?[0-9]+))?"
)
_LIKE = Phrase("write it like `\\qty{9.8}{m/s^2}` or `\\qty{1.6e-19}{\\coulomb}`")


def _number(written: str) -> str:
    parts = _NUMBER.fullmatch("".join(written.split()))
    if not (parts and (parts["figures"] or (parts["power"] and not (parts["error"] or parts["digits"])))):
        if re.search(r"[0-9.] *([eEdDx] *[-+−{]?[0-9]|\+-)", written) or not written:
            raise BadFormula(Phrase("`{written}` is not a number that can be set", written=written), _LIKE)
        return written  # such as `x`, or `\frac{1}{2}`
    sign = {"+-": r"\pm ", r"\pm": r"\pm ", "+": "", None: ""}.get(parts["sign"], "-")
    number = sign + _grouped(parts["figures"] or "") + (parts["digits"] or "")
    if parts["error"]:
        number = rf"({number}\pm {_grouped(parts['error'])})"
    if parts["power"] and (power := int(parts["power"].replace("−", "-"))):
        number += (r"\times " if parts["figures"] else "") + f"10^{{{power}}}"
    elif not parts["figures"]:
        number += "1"
    return f"{parts['compared']} {number}" if parts["compared"] else number


def _grouped(figures: str) -> str:
    """Groups five digits or more in threes."""
    whole, mark, decimals = re.split("([.,]|$)", figures, maxsplit=1)
    if len(whole) > 4:
        whole = re.sub(r"(?<=[0-9])(?=([0-9]{3})+$)", r"\\,", whole)
    if len(decimals) > 4:
        decimals = re.sub(r"([0-9]{3})(?=[0-9])", r"\1\\,", decimals)
    return f"{whole or '0'}{'{,}' if mark == ',' else '.'}{decimals}" if decimals else whole


def _unit(options: str, written: str) -> str:
    mode = re.fullmatch(r"(?:per-mode *= *(symbol|fraction|power))?", options)
    if mode is None:
        raise BadFormula(
            Phrase("the option `{options}` is not known", options=options),
            Phrase("only `per-mode` is; leave the others out"),
        )
    tokens = []
    position = 0
    while position < len(written):
        if (token := _TOKEN.match(written, position)) is None:
            raise BadFormula(Phrase("`{written}` is not a unit that can be set", written=written), _LIKE)
        tokens.append(token)
        position = token.end()
    for name in (token["name"] for token in tokens if token["name"]):
        if name not in (*_PREFIXES, *_UNITS, *_POWERS, "per", "mu", "cdot"):
            raise BadFormula(
                Phrase("`\\{name}` is not a unit that is known", name=name),
                Phrase("write its symbol in letters, as in `m/s`"),
            )
    named = [token for token in tokens if not token["gap"]]
    if all(token["worded"] or token["name"] not in (None, "mu", "cdot") for token in named):
        return _by_name(named, mode[1] or "power", written)
    return _as_typed(tokens, written)


def _by_name(tokens: list[re.Match[str]], mode: str, written: str) -> str:
    r"""Returns the LaTeX of a unit that is written with siunitx's commands.

    `\per`, `\square` and a prefix bear on the next unit, and `\squared` on the last.
    """
    units: list[tuple[str, str, bool]] = []  # each symbol, its power, and whether it divides
    prefix = ""
    power = ""
    divides = False
    for token in tokens:
        name = token["name"] or token["worded"]
        if name in _UNITS:
            units.append((rf"\mathrm{{{prefix}{_UNITS[name]}}}", power, divides))
            prefix = ""
            power = ""
            divides = False
        elif name in _PREFIXES and not prefix:
            prefix = _PREFIXES[name]
        elif name == "per" and not divides:
            divides = True
        elif name in ("square", "cubic", "raiseto") and not power:
            power = _POWERS.get(name) or token["value"]
        elif name in ("squared", "cubed", "tothe") and units and not (units[-1][1] or prefix or power or divides):
            units[-1] = (units[-1][0], _POWERS.get(name) or token["value"], units[-1][2])
        elif name == "of" and units:
            units[-1] = (rf"{units[-1][0]}_{{\mathrm{{{token['value']}}}}}", *units[-1][1:])
        else:
            raise BadFormula(Phrase("`\\{name}` is out of place in `{written}`", name=name, written=written), _LIKE)
    if prefix or power or divides:
        raise BadFormula(Phrase("`{written}` ends before its unit", written=written), _LIKE)

    def product(factors: list[tuple[str, str]]) -> str:
        return r"\,".join(f"{symbol}^{{{power}}}" if power else symbol for symbol, power in factors)

    above, below = ([(symbol, power) for symbol, power, divides in units if divides == side] for side in (False, True))
    if mode == "power" or not below:
        return product([(s, f"-{p or 1}".removeprefix("--") if divides else p) for s, p, divides in units])
    if mode == "fraction":
        return rf"\frac{{{product(above) or 1}}}{{{product(below)}}}"
    return f"{product(above) or 1}/" + (product(below) if len(below) == 1 else f"({product(below)})")


def _as_typed(tokens: list[re.Match[str]], written: str) -> str:
    latex = ""
    after_a_unit = False
    for token in tokens:
        name = token["name"]
        if token["worded"] or name in ("square", "cubic"):
            raise BadFormula(
                Phrase("`{written}` mixes names and symbols", written=written),
                Phrase("write it either with commands or with plain symbols"),
            )
        if name in _UNITS or name in _PREFIXES or name == "mu":
            # Or metre kelvin would be read as millikelvin.
            latex += r"\," * after_a_unit + rf"\mathrm{{{(_UNITS | _PREFIXES).get(name, 'μ')}}}"
        elif name:
            latex += {"per": "/", "cdot": r"{\cdot}"}.get(name) or f"^{_POWERS[name]}"
        elif token["script"]:
            script = token["braced"] or token["bare"] or ""
            latex += (
                rf"{token['script']}{{\mathrm{{{script}}}}}" if script.isalpha() else f"{token['script']}{{{script}}}"
            )
        elif token["letters"]:
            letters = token["letters"].replace("$", r"\$").replace("µ", "μ")
            latex += r"\," * (after_a_unit and not latex.endswith("°}")) + rf"\mathrm{{{letters}}}"
        else:
            latex += r"\," if token["gap"] else {"²": "^2", "³": "^3", "·": r"{\cdot}"}.get(token[0], token[0])
        after_a_unit = name in _UNITS
    return latex


def _quantity(options: str, number: str, unit: str) -> str:
    symbols = _unit(options, unit)
    is_an_angle = re.fullmatch(r"\\mathrm\{[°′″]\}", symbols)
    return _number(number) + ("" if is_an_angle or not symbols else r"\,") + symbols


def _angle(options: str, written: str) -> str:
    parts = written.split(";")
    if len(parts) > 3:
        raise BadFormula(
            Phrase("`{written}` is not an angle", written=written), Phrase("write `\\ang{30}`, or `\\ang{30;15;10}`")
        )
    return "".join(_quantity(options, part, rf"\{unit}") for part, unit in zip(parts, _ARC, strict=False) if part)


def _physical_unit(options: str, written: str) -> str:
    """Returns the LaTeX of a quantity that is written in mhchem's way."""
    number, unit = re.split(r" +(?![0-9])|$", written, maxsplit=1) if re.match("[-+.0-9]", written) else ("", written)
    unit = re.sub(r"(?<=[^\W\d_])(-?[0-9]+)", r"^{\1}", unit)  # it reads a number after a symbol as a power
    if "//" in unit or "*" in unit:
        raise BadFormula(Phrase("`{written}` is not a unit that can be set", written=written), _LIKE)
    return _quantity(options, number, unit) if number else _unit(options, unit)


_ARC = ("degree", "arcminute", "arcsecond")
COMMANDS: dict[str, tuple[int, Callable[..., str]]] = {
    "qty": (2, _quantity),
    "SI": (2, _quantity),
    "unit": (1, _unit),
    "si": (1, _unit),
    "num": (1, lambda options, number: _quantity(options, number, "")),
    "ang": (1, _angle),
    "pu": (1, _physical_unit),
}
