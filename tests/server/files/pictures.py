"""Pictures for tests."""

import io
import zlib

from PIL import Image


def saved(picture, format="PNG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def picture_of(name, size=(24, 16)):
    """A PNG in a colour of its own for each name."""
    return saved(Image.new("RGB", size, tuple(zlib.crc32(name.encode()).to_bytes(4)[:3])))


def opened(data):
    return Image.open(io.BytesIO(data))


def upload(seat, name):
    """The id of that name's picture."""
    answer = seat.request("POST", "images", content=picture_of(name))
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]
