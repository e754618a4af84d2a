"""Pictures in an Excel workbook. openpyxl reads none of them row by row, and none that is placed in a cell."""

import posixpath
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from lockwright.source.xml import read_xml


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _part(archive: zipfile.ZipFile, path: str) -> Element:
    return read_xml(archive.read(path)) if path in archive.namelist() else Element("")


def _related(archive: zipfile.ZipFile, path: str) -> dict[str, str]:
    """Returns the files in the workbook that this one refers to, by id."""
    folder, name = posixpath.split(path)
    links = _part(archive, f"{folder}/_rels/{name}.rels")
    targets = {link.get("Id", ""): posixpath.join("/" + folder, link.get("Target", "")) for link in links}
    paths = {key: posixpath.normpath(target).lstrip("/") for key, target in targets.items()}
    return {key: target for key, target in paths.items() if target in archive.namelist()}


def floating(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int, bytes]]:
    """Yields each picture that floats over a sheet, with the row that its middle is in and its first column."""
    for drawing in (path for path in _related(archive, sheet).values() if "/drawings/drawing" in path):
        files = _related(archive, drawing)
        for anchor in _part(archive, drawing):
            picture = anchor.find(".//{*}blip")
            top = anchor.findtext("{*}from/{*}row")
            if picture is not None and top and (file := files.get(_attribute(picture, "embed"))):
                row = (int(top) + int(anchor.findtext("{*}to/{*}row") or top)) // 2
                yield row, int(anchor.findtext("{*}from/{*}col") or 0), archive.read(file)


def in_cell(archive: zipfile.ZipFile, metadata: int) -> bytes | None:
    """Returns the picture that a cell's `vm` stands for, by way of four tables."""
    tables = _part(archive, "xl/metadata.xml")
    relations = "xl/richData/richValueRel.xml"
    try:
        record = int(tables.findall("{*}valueMetadata/{*}bk/{*}rc")[metadata - 1].attrib["v"])
        value = int(tables.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")[record].attrib["i"])
        relation = int(_part(archive, "xl/richData/rdrichvalue.xml")[value][0].text or "")
        return archive.read(_related(archive, relations)[_attribute(_part(archive, relations)[relation], "id")])
    except (LookupError, ValueError):
        return None  # some other rich value, which is then reported as a cell that cannot be read
