"""The book is one file, so its pictures are inside it."""

import re
from base64 import b64decode

from tests.server.files.pictures import upload
from tests.support.scenes import seated_table


def pictures_in(seat, **params):
    page = seat.request("GET", "book", params={"format": "html", **params}).text
    return [b64decode(data) for data in re.findall(r'<img [^>]*src="data:image/webp;base64,([^"]+)"', page)]


def test_the_book_has_portraits_and_shown_pictures_and_none_that_was_hidden_or_retracted(server):
    t = seated_table(server)
    face, chart, plan = (upload(t.gm, name) for name in ("a face", "a chart", "a plan"))
    portrait = t.gm.do("set_portrait", character=t.mara, image=face)["action"]
    t.gm.do("write_page", title="The plan", kind="handout", image=plan)
    shown = t.gm.make("write_page", title="The chart", kind="handout", image=chart)
    then = t.gm.do("show_page", page=shown)["seq"]
    small_face = t.ann.request("GET", f"images/{face}?size=thumbnail").content
    whole_chart = t.ann.request("GET", f"images/{chart}").content

    assert pictures_in(t.gm, length="brief") == [small_face, whole_chart]

    t.gm.do("retract", action=portrait)
    t.gm.do("hide_page", page=shown)
    assert pictures_in(t.ann) == pictures_in(t.ann, at=then) == []
