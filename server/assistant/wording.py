"""The routes' answers, as short text for a model to read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from projections.markup.walk import plain_text
from projections.prose import counted, one_line

if TYPE_CHECKING:
    from projections.pages.shapes import Mention, PageHistory, PageView, Suggested, ThreadLine
    from projections.prep.shapes import Prep, PrepCharacter
    from projections.wrap_up.drafts import DraftSentence, SceneDraft
    from server.queries.asking.answers import Answer
    from server.queries.wrap_up import SourcePart

_SOURCE_LINK = re.compile(r" ?\[↗\]\[\d+\]|^\[\d+\]: <.*>$", re.MULTILINE)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def bullets(items: Iterable[str]) -> str:
    """Each is one line, so that nobody's words can pass for another item or a heading."""
    return "\n".join(f"- {one_line(item)}" for item in items)


def passages(answers: list[Answer]) -> str:
    found = bullets(f"({_place(answer)}) {answer['text']}" for answer in answers)
    return found or "Nothing in the campaign answers that. Try other words, or a name."


def page(view: PageView, profile: Mapping[str, Any], history: PageHistory) -> str:
    about = [view["kind"], *_marks(view, "hidden"), *(f"also called {alias}" for alias in view["aliases"])]
    met = {"First": history.get("first"), "Last": history.get("last")}
    return paragraphs(
        one_line(f"# {view['title']} ({', '.join(about)})"),
        _list("Profile", (profile[part] for part in ("pronouns", "description") if part in profile)),
        plain_text(view["tree"]),
        _section("Secret, for GMs only", plain_text(view.get("secret_tree", []))),
        _list("Clues", (clue["text"] + " (whispered)" * ("to" in clue) for clue in view["clues"])),
        _list("Met", (f"{when}: {_mention(mention)}" for when, mention in met.items() if mention)),
        open_threads(history["threads"]),
        _list("Linked pages", (each["title"] for each in view["linked"].values())),
    )


def no_page(near: list[Suggested]) -> str:
    return paragraphs("No page has that title or alias. Try ask.", _list("Near titles", (x["name"] for x in near)))


def recap(markdown: str) -> str:
    """Without its links to actions, whose numbers could be taken for those of lines."""
    return _SOURCE_LINK.sub("", markdown).rstrip()


def source(part: SourcePart, is_first: bool) -> str:
    """The first part lists every scene, since a later one names only those that it has lines of."""
    scenes = (
        f"Scene {scene['scene']}: {scene['title']} "
        + (f"(summed up as: {scene['summary']})" if "summary" in scene else f"(needs about {scene['words']} words)")
        for scene in part["scenes"]
    )
    lines = (
        _section(
            f"Scene {scene['scene']}: {one_line(scene['title'])}",
            "\n".join(f"[{line['line']}] {line['text']}" for line in scene["lines"]),
        )
        for scene in part["scenes"]
    )
    return paragraphs(
        one_line(f"# {part['title']} (session={part['session']})"),
        _list("Its scenes", scenes) if is_first else "",
        *lines,
        f"There is more. Call read_session with session={part['session']} and after={part['next']}."
        if "next" in part
        else "The session ends here.",
    )


def draft(made: SceneDraft) -> str:
    """Only the GM learns that a word is secret: to tell the assistant would confirm its guess."""
    kept = f"Draft {made['draft']} of scene {made['scene']} waits for a GM."
    flagged = bullets(f"“{x['text'].strip()}” {flag}" for x in made["sentences"] if (flag := _flag(x)))
    if not flagged:
        return f"{kept} The lines that it cites have all its names and numbers."
    return paragraphs(
        f"{kept} These sentences were flagged:",
        flagged,
        "Cite the lines that bear each one out, or change or drop it. Then propose the whole summary again.",
    )


def open_threads(threads: list[ThreadLine]) -> str:
    def line(thread: ThreadLine) -> str:
        about = [f"open for {counted(thread['age'], 'session')}", *_marks(thread, "secret", "asleep")]
        return f"{thread['text']} ({', '.join(about)})"

    return _list("Open threads", map(line, threads))


def prep(notes: Prep) -> str:
    stopped = notes.get("stopped")
    return paragraphs(
        _list("Where play stopped", [stopped["scene"]["title"], *map(_mention, stopped["lines"])] if stopped else []),
        _list("Characters", map(_character, notes["characters"])),
        open_threads(notes["threads"]),
        _list(
            "Clocks",
            (
                ", ".join([f"{x['name']}: {x['filled']} of {x['segments']}", *_marks(x, "secret")])
                for x in notes["clocks"]
            ),
        ),
        _list("Not met lately", (f"{x['title']}, {counted(x['met']['ago'], 'session')} ago" for x in notes["unmet"])),
        _list("Untold secrets", (f"{x['title']}: {each['text']}" for x in notes["secrets"] for each in x["untold"])),
        _list("Pages at hand", (each["title"] for each in notes["at_hand"])),
        _list("Prepared scenes", (each["title"] for each in notes["scenes"])),
        *(_list(part["heading"], (f"{x['lead']}: {x['text']}" for x in part["lines"])) for part in notes["parts"]),
    )


def _section(heading: str, text: str) -> str:
    return text and f"## {heading}\n{text}"


def _list(heading: str, items: Iterable[str]) -> str:
    return _section(heading, bullets(items))


def _marks(thing: Mapping[str, object], *names: str) -> list[str]:
    return [name for name in names if thing.get(name)]


def _place(answer: Answer) -> str:
    where = (f"{key}: {answer.get(key)}" for key in ("title", "session", "scene", "line") if key in answer)
    return ", ".join([answer["kind"], *where, *_marks(answer, "secret")])


def _mention(mention: Mention) -> str:
    return f"{mention['text']} (session {mention['session']})" if "session" in mention else mention["text"]


def _character(character: PrepCharacter) -> str:
    pressures = (f"pressed by {x['title']} {x.get('how', '')}" for x in character.get("pressures", []))
    return "; ".join([f"{character['name']}: quiet for {counted(character['quiet_for'], 'session')}", *pressures])


def _flag(sentence: DraftSentence) -> str:
    if not sentence["cites"]:
        return "It cites no line."
    return f"Its lines lack: {', '.join(sentence['unsupported'])}." if sentence["unsupported"] else ""
