"""The one way in which users' XML is opened: question banks, Word documents, workbooks and SVG pictures."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError, iterparse


class BadXml(ValueError):
    """The text is not well-formed XML, or declares an entity. `line` counts from 1."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def read_xml(data: str | bytes, notes_lines: bool = False, allows_entities: bool = False) -> Element:
    """Parses XML, or raises BadXml. With `notes_lines`, each element gets the attribute `line`.

    Entities are refused, since a few can stand for gigabytes. Drawing programs declare some in SVG files, so there
    they can be allowed, and the parser's own limit on their growth applies. Other files are never fetched.
    """

    def element(tag: str, attributes: dict[str, str]) -> Element:
        return Element(tag, attributes, line=str(parser.parser.CurrentLineNumber))

    builder = TreeBuilder(element if notes_lines else None)
    parser = DefusedXMLParser(target=builder, forbid_entities=not allows_entities)
    try:
        parser.feed(data)
        root: Element = parser.close()
    except DefusedXmlException:
        raise BadXml("it declares an entity", parser.parser.CurrentLineNumber) from None
    except ParseError as error:
        raise BadXml(str(error), error.position[0]) from None
    except (LookupError, ValueError) as error:  # it names an encoding that the parser lacks
        raise BadXml(str(error), 1) from None
    return root


def elements_of(file: IO[bytes]) -> Iterator[Element]:
    """Yields each element of a large XML file as its end is read."""
    for _, element in iterparse(file):
        yield element


def local_name(name: str) -> str:
    """Returns the name of an element or an attribute without its namespace."""
    return name.rpartition("}")[2]
