"""Plain data as tidy YAML that reads back exactly as it is."""

import re
from typing import Any

import yaml

from lockwright.source.yaml.nodes import Items, Mapping, Node

SHORT = 80  # a list or mapping of single values this short goes on one line


def plain_data(node: Node | None) -> Any:
    """Returns nodes as ordinary strings, lists and dicts."""
    if isinstance(node, Mapping):
        return {str(key): plain_data(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [plain_data(item) for item in node]
    return None if node is None else str(node)


def as_text(data: Any) -> Any:
    """Returns data as it would be read back from YAML, where every single value is text."""
    if isinstance(data, dict):
        return {str(key): as_text(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(as_text, data))
    return str(data).lower() if isinstance(data, bool) else str(data)


class _Dumper(yaml.BaseDumper):
    """A dumper that knows no types, so `no` and `11` need no quotes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        tag = "tag:yaml.org,2002:"
        if isinstance(data, dict):
            pairs = [(self.represent_data(key), self.represent_data(value)) for key, value in data.items()]
            return yaml.MappingNode(tag + "map", pairs, flow_style=not data)
        if isinstance(data, list):
            words = all(isinstance(item, str) and " " not in item for item in data) and len(str(data)) < SHORT
            return yaml.SequenceNode(tag + "seq", [self.represent_data(item) for item in data], flow_style=words)
        text = "" if data is None else str(data)
        risky = re.match(r"[“„‘]|0[0-9]|<<$", text)
        return yaml.ScalarNode(tag + "str", text, style="|" if "\n" in text else '"' if risky else None)


def as_yaml(data: Any) -> str:
    """Returns plain data as YAML."""
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, width=1_000_000).removesuffix("...\n")
