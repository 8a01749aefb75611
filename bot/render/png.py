"""Saving a picture whose colours are already in a palette."""

import io
import struct

from isal import isal_zlib
from PIL import Image

SMALL_ENOUGH = 50_000
"""Bytes. A larger file is worth Pillow's slowest compression."""


def encode(image: Image.Image) -> bytes:
    quick = _quickly(image)
    if len(quick) <= SMALL_ENOUGH:
        return quick
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=9)
    return output.getvalue()


def _quickly(image: Image.Image) -> bytes:
    """Pillow cannot be given another compressor, and ISA-L's is four times as fast as its own."""
    # Each row must start with the 0 that means "not filtered", which is the last row's padding.
    padded = image.tobytes("raw", "P", image.width + 1)
    packer = isal_zlib.compressobj(2)
    rows = packer.compress(b"\0") + packer.compress(memoryview(padded)[:-1]) + packer.flush()
    chunks = (
        b"IHDR" + struct.pack(">II5B", *image.size, 8, 3, 0, 0, 0),  # 8 bits, from a palette
        b"PLTE" + bytes(image.getpalette() or ()),
        b"IDAT" + rows,
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )
