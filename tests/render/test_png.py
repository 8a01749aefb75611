import io

import pytest
from PIL import Image

from bot.render import paint, png


@pytest.mark.parametrize("limit", [png.SMALL_ENOUGH, 0])
def test_a_picture_reads_back_pixel_for_pixel_from_either_compressor(monkeypatch, limit):
    monkeypatch.setattr(png, "SMALL_ENOUGH", limit)
    picture = paint.mapped(Image.radial_gradient("L").resize((201, 77)).convert("RGB"))
    data = png.encode(picture)
    Image.open(io.BytesIO(data)).verify()
    assert Image.open(io.BytesIO(data)).convert("RGB") == picture.convert("RGB")
