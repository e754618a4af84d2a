"""Data as YAML in the many ways in which people write it. It shares no code with the product's own writing."""

import json
import re


class Styled:
    def __init__(self, chance):
        self.chance, self.step, self.comments = chance, chance.choice([2, 2, 4]), 0

    def comment(self):
        self.comments += 1
        return f"  # note {self.comments}: [é]" if self.chance.random() < 0.3 else ""

    def scalar(self, text):
        ways = [json.dumps(text, ensure_ascii=False)]
        if "\n" not in text:
            ways.append("'" + text.replace("'", "''") + "'")
        if re.fullmatch(r"\w[\w .+-]*\w|\w", text):
            ways += [text] * 4
        return self.chance.choice(ways)

    def flow(self, data):
        comma, pad = self.chance.choice([", ", ", ", ",  "]), self.chance.choice(["", "", " "])
        if isinstance(data, dict):
            return "{" + pad + comma.join(f"{self.scalar(k)}: {self.flow(v)}" for k, v in data.items()) + pad + "}"
        if isinstance(data, list):
            return "[" + comma.join(map(self.flow, data)) + "]"
        return "" if data is None else self.scalar(data)

    def after(self, data, indent, dash=False):
        """What follows a colon or a dash."""
        if isinstance(data, str) and " " in data and data == data.strip() and self.chance.random() < 0.4:
            mark, lines = ("|", data.split("\n")) if "\n" in data else (">", data.split(" ", 1))
            return f" {mark}{self.chance.choice(['', '-'])}\n" + "".join(
                f"{' ' * (indent + 2)}{line}\n" for line in lines
            )
        if not data or isinstance(data, str) or self.chance.random() < 0.35:
            return f" {self.flow(data)}".rstrip() + self.comment() + "\n"
        if dash:
            return " " + self.block(data, indent + 2, tight=True).lstrip()
        flush = isinstance(data, list) and self.chance.random() < 0.3
        return self.comment() + "\n" + self.block(data, indent + (0 if flush else self.step))

    def block(self, data, indent=0, tight=False):
        text = ""
        for key, value in data.items() if isinstance(data, dict) else ((None, item) for item in data):
            if not tight and self.chance.random() < 0.15:
                text += self.chance.choice(["\n", f"{' ' * indent}# a line of its own\n"])
            text += (
                " " * indent + ("-" if key is None else f"{self.scalar(key)}:") + self.after(value, indent, key is None)
            )
        return text

    def saved(self, data):
        text = "# A game\n" + self.block(data)
        text = text.removesuffix(self.chance.choice(["", "\n"])).replace("\n", self.chance.choice(["\n", "\r\n"]))
        fits = text.encode("cp1252", "replace").decode("cp1252") == text
        return text.encode(self.chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252" if fits else "utf-8"]))


def as_text(data):
    if isinstance(data, dict):
        return {str(key): as_text(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(as_text, data))
    return None if data is None else str(data).lower() if isinstance(data, bool) else str(data)
