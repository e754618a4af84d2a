"""Small files that would be huge if they were believed. Each maker gives the command that must refuse its file."""

import struct
import zipfile
import zlib

from tests.support import write


def aliases(folder):
    lines = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    return "check", write(folder, "\n".join(["a0: &a0 x", *lines]))


def bomb(path, name):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w") as member,
    ):
        for _ in range(100):
            member.write(b" " * 2**20)
    return path


def image(folder):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 11_000, 11_000, 8, 2, 0, 0, 0))
    (folder / "big.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0")) + chunk(b"IEND", b"")
    )
    return "check", write(folder, "title: T\nstart: a\ncards: {a: {art: big.png, wins: true}}")


HOSTILE = {
    "alias bomb": aliases,
    "100,000 levels": lambda folder: ("check", write(folder, "a: " + "[" * 100_000)),
    "a million values": lambda folder: ("check", write(folder, "a: [" + "x," * 1_200_000 + "]")),
    "10,001 cards": lambda folder: (
        "check",
        write(folder, "cards:\n" + "".join(f"  c{n}: {{type: red}}\n" for n in range(10_001))),
    ),
    "zip bomb, pack": lambda folder: ("play", bomb(folder / "bomb.pack", "pack.json")),
    "zip bomb, workbook": lambda folder: (
        "import",
        bomb(folder / "bomb.xlsx", "xl/workbook.xml"),
        "-o",
        folder / "out",
    ),
    "121 megapixels": image,
}
