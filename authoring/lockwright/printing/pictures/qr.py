"""A web address as a QR code."""

import io


def qr_code(address: str) -> str:
    """Returns an SVG, black on white, with its quiet zone."""
    import segno

    output = io.BytesIO()
    segno.make_qr(address, error="m").save(output, "svg", light="#fff", border=4, omitsize=True, xmldecl=False)
    return output.getvalue().decode()
