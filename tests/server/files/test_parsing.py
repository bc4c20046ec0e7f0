from pathlib import Path

import pytest

from domain.refusal import Refusal
from projections.transcripts.parsing import MOST_BYTES, MOST_LINES, parse

FOLDER = Path(__file__).parents[3] / "fixtures" / "transcripts"

SECONDS = [4, 11, 15, 62, 3725]
SPEAKERS = ["Imogen Hale", "Tomasz", "Priya (she/her)", "Tomasz", "Imogen Hale"]
WORDS = [
    "The road is closed by order. He would need to see something signed.",
    "Here is my plan: I tell him the truth.",
    "Oh no. Sparrow & the truth?",
    "7",
    "Up goes the bar, and you’re on the pass by 10:30",
]
SAVED_AGAIN = {
    "as it is": lambda data: data,
    "on Windows": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "with stray space": lambda data: b"\n" + data.replace(b"\n", b" \n") + b"\n\n\n",
}


@pytest.mark.parametrize("saved", SAVED_AGAIN)
@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.iterdir()))
def test_every_tools_file_gives_the_same_lines(name, saved):
    unknown = [None] * len(WORDS)
    seconds = {"craig.txt": unknown, "whisper.txt": unknown, "zoom.txt": [at - 4 for at in SECONDS]}.get(name, SECONDS)
    speakers = unknown if name.startswith("whisper") else SPEAKERS
    assert parse(SAVED_AGAIN[saved]((FOLDER / name).read_bytes())) == list(zip(seconds, speakers, WORDS, strict=True))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("[00:01:02] Ann: Hello.\nAnd more.", [(62, "Ann", "Hello."), (62, "Ann", "And more.")]),
        ("19:00:05 Ann: Hello.\n19:01:05 Bo: Hi.", [(0, "Ann", "Hello."), (60, "Bo", "Hi.")]),
        ("[SPEAKER_00]: Hello.", [(None, "SPEAKER_00", "Hello.")]),
        ("关羽：酒且斟下。", [(None, "关羽", "酒且斟下。")]),
        ("10:30 is when we stop.", [(None, None, "10:30 is when we stop.")]),
        ("00:01.000 --> 00:02.000 line:0\n<v Ann>One</v><v.loud Bo>Two</v>", [(1, "Ann", "One"), (1, "Bo", "Two")]),
        ("00:01.000 --> 00:02.000\n<i>a</i> < b, <ahem> R&D &lt;3", [(1, None, "a < b, <ahem> R&D <3")]),
        ("00:09.000 --> 00:10.000\nB\n\nNOTE x\n\n00:01.000 --> 00:02.000\nA", [(1, None, "A"), (9, None, "B")]),
        ("00:01.000 --> 00:02.000\n\nan-id\n00:03.000 --> 00:04.000\nA\n\nB", [(3, None, "A B")]),
    ],
)
def test_other_shapes(text, lines):
    assert parse(text.encode()) == lines


def test_a_very_long_line_is_divided_and_nothing_is_lost():
    text = "word " * 5_000 + "x" * 15_000
    lines = parse(text.encode())
    assert max(len(line.text) for line in lines) == 10_000
    assert "".join(line.text for line in lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words"),
        (b"WEBVTT\n\n", "no words"),
        ("Ann: café".encode("cp1252"), "UTF-8"),
        ("Ann: hello".encode("utf-16-le"), "UTF-8"),
        (b"PK\x03\x04", "UTF-8"),
        (b'{"text": "Hello", "segments": []}', "JSON"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"WEBVTT\n\n00:01.000 --> soon\nHello", "Line 3"),
        pytest.param(b"a\n" * (MOST_LINES + 1), "100,000 lines", id="lines"),
        pytest.param(b"a" * (MOST_BYTES + 1), "10 MB", id="bytes"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        parse(data)
