import io
import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms
from PIL.PngImagePlugin import PngInfo

from domain.refusal import Refusal
from server.campaigns import images
from tests.server.files.pictures import opened, picture_of, saved

RED, BLUE = (200, 0, 0), (0, 0, 200)


def encoded(data):
    return images.encode(io.BytesIO(data)).data


def refusal_of(data):
    with pytest.raises(Refusal) as raised:
        encoded(data)
    return raised.value.code


def near(pixel, colour):
    return all(abs(got - wanted) < 16 for got, wanted in zip(pixel, colour, strict=True))


def claiming(width, height):
    """A PNG whose header gives a size that its data does not have."""
    png, header = picture_of("small"), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGB"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("GIF", "P"), ("WEBP", "RGB"), ("BMP", "RGB")],
)
def test_each_format_keeps_its_size_and_colour(format, mode):
    picture = opened(encoded(saved(Image.new("RGB", (30, 20), (204, 0, 0)).convert(mode), format)))
    assert (picture.format, picture.size) == ("WEBP", (30, 20))
    assert near(picture.getpixel((5, 5)), RED)


def test_sixteen_bit_grey_is_not_burnt_to_white():
    assert opened(encoded(saved(Image.new("I;16", (4, 4), 0x4000)))).getpixel((0, 0)) == (64, 64, 64)


def test_transparency_is_kept():
    assert opened(encoded(saved(Image.new("RGBA", (4, 4), (*RED, 100))))).getpixel((0, 0)) == (*RED, 100)
    assert opened(encoded(saved(Image.new("P", (4, 4), 0), transparency=0))).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_photograph_is_turned_upright_and_loses_all_its_metadata(format):
    photograph = Image.new("RGB", (64, 32), RED)
    photograph.paste(BLUE, (32, 0, 64, 32))
    exif, text = Image.Exif(), PngInfo()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "PRIVATE"})
    text.add_text("Comment", "PRIVATE")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    original = saved(
        photograph, format, exif=exif, comment="PRIVATE", xmp=b"PRIVATE", pnginfo=text, icc_profile=profile
    )

    data = encoded(original + b"PRIVATE" * (format != "AVIF"))

    picture = opened(data)
    assert b"PRIVATE" in original
    assert b"PRIVATE" not in data
    assert not picture.info.keys() & {"exif", "xmp", "icc_profile"}
    assert picture.size == (32, 64)
    assert near(picture.getpixel((16, 4)), RED)
    assert near(picture.getpixel((16, 60)), BLUE)


def test_an_animation_keeps_its_first_frame():
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (RED, BLUE))
    picture = opened(encoded(saved(first, "GIF", save_all=True, append_images=[second])))
    assert (picture.n_frames, picture.getpixel((0, 0))) == (1, RED)


def test_a_large_picture_is_scaled_down_with_no_seams(monkeypatch):
    monkeypatch.setattr(images, "KEPT_PIXELS", 61 * 610)
    noise = Image.frombytes("L", (100, 1_000), Random(1).randbytes(100_000))
    picture = opened(encoded(saved(noise))).convert("L")
    assert picture.size == (61, 610)
    assert ImageChops.difference(picture, noise.resize(picture.size)).getextrema()[1] <= 1


def test_a_thumbnail_keeps_the_shape_and_is_never_larger():
    assert opened(images.thumbnail_of(encoded(picture_of("wide", (960, 480))))).size == (320, 160)
    assert opened(images.thumbnail_of(encoded(picture_of("small")))).size == (24, 16)


def test_what_is_not_a_whole_picture_is_refused():
    whole = saved(Image.frombytes("L", (64, 64), Random(1).randbytes(4_096)), "JPEG")
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    for data in (b"", b"hello", svg, whole[:1_000], saved(Image.new("L", (4, 4)), "TIFF")):
        assert refusal_of(data) == "bad_image"


def test_too_many_pixels_or_bytes_are_refused_before_any_is_decoded():
    for data in (claiming(8_000, 8_000), claiming(30_000, 30_000), claiming(40_000, 1), bytes(images.MOST_BYTES + 1)):
        assert refusal_of(data) == "too_large"
