"""The XML files inside a Word document, and their elements by name, whatever their prefixes."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from lockwright.questions.formats.moodle import parsed
from lockwright.source.xml import local_name


def part_of(archive: zipfile.ZipFile, name: str, file: Path) -> Element:
    """Returns one XML file of the document, or an empty element if there is no such file. Raises Refused."""
    return parsed(archive.read(name), file) if name in archive.namelist() else Element("")


def name_of(element: Element) -> str:
    """Returns an element's name without its namespace."""
    return local_name(element.tag)


def children(element: Element | None, name: str) -> list[Element]:
    """Returns the elements of this name that lie directly in an element."""
    return [each for each in (() if element is None else element) if name_of(each) == name]


def child(element: Element | None, name: str) -> Element | None:
    """Returns the first element of this name that lies directly in an element."""
    return next(iter(children(element, name)), None)


def descendants(element: Element, name: str) -> Iterator[Element]:
    """Yields the elements of this name at any depth."""
    return (each for each in element.iter() if name_of(each) == name)


def value_of(element: Element | None, attribute: str = "val", usual: str = "") -> str:
    """Returns an attribute of an element that is there, or `usual` if it lacks it.

    It is empty if the element is not.
    """
    if element is None:
        return ""
    return next((value for key, value in element.items() if local_name(key) == attribute), usual)
