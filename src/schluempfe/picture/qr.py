"""A link as a QR code."""

import io
from urllib.parse import quote


def qr_svg(url: str) -> str:
    import segno

    picture = io.BytesIO()
    segno.make(url, micro=False).save(
        picture, kind="svg", light="#fff", omitsize=True, xmldecl=False
    )
    return picture.getvalue().decode()


def qr_data_address(url: str) -> str:
    return f"data:image/svg+xml,{quote(qr_svg(url))}"
