"""A player edits a text as they were sent it. What they were not sent is put back, and so is not lost."""

from collections.abc import Iterator
from itertools import accumulate

from pydantic import ValidationError
from rapidfuzz.distance import Postfix, Prefix

from domain.history.amendments import sayings
from domain.history.commands import CorrectWording
from domain.history.past import words_at
from domain.pages.commands import EditPage
from domain.profiles.commands import DescribeCharacter
from domain.recaps.commands import SummariseScene
from domain.refusal import Refusal
from domain.vocabulary import Command
from domain.wording import Source
from projections.markup.comments import COMMENT, end_of_comment, without
from projections.markup.links import Link
from projections.markup.parse import Parsed, parse
from projections.visibility import Visibility, typed_words
from server.queries.reader import Reader

_FIELDS: dict[type[Command], str] = {
    EditPage: "text",
    CorrectWording: "text",
    SummariseScene: "text",
    DescribeCharacter: "backstory",
}
_CONTEXT = 20  # Characters, by which a link's words are told from the same words elsewhere.

_Placed = tuple[int, int, str]  # Where a link's words start and end, and the link as it was typed.


def rewrites_a_text(command: Command) -> bool:
    return type(command) in _FIELDS and bool(getattr(command, _FIELDS[type(command)]))


def is_the_same(stored: Command, sent: Command) -> bool:
    """But for what was put back."""
    if not (type(stored) is type(sent) and rewrites_a_text(sent)):
        return stored == sent
    field = _FIELDS[type(sent)]
    return stored.model_copy(update={field: getattr(sent, field)}) == sent


def with_the_unsent(reader: Reader, command: Command) -> Command:
    if reader.seen.sees_secrets or not rewrites_a_text(command) or not (old := _edited(reader, command)):
        return command
    field = _FIELDS[type(command)]
    whole = restored(reader.seen, old, getattr(command, field))
    try:
        return command.from_json(command.to_json() | {field: whole})
    except ValidationError:
        raise Refusal("malformed", "That is too long, with what the GM has added to it.", field=field) from None


def restored(seen: Visibility, old: str, new: str) -> str:
    """A veiled link comes back wherever its words still stand, and comments and secret callouts come back at the end.

    What was typed can change how they read, as an open fence does. They go only where the player would get no more.
    """
    parsed = parse(old)
    if new == seen.typed(old):
        return old
    callouts = [_as_a_callout(old[start:end].strip()) for start, end in parsed.secret_spans]
    links, words = list(_links_in(new, seen, parsed.without_secrets())), seen.typed(new).split()
    starts = {link.span.start for link in parse(_with(new, links)).links}
    shifts = accumulate((len(typed) - (end - at) for at, end, typed in links), initial=0)
    linked = _with(new, [link for link, shift in zip(links, shifts, strict=False) if link[0] + shift in starts])
    for body, way in ((linked, [linked, *callouts]), (linked, [*callouts, linked]), (new, [*callouts, new])):
        if seen.typed(whole := "\n\n".join(way)).split() == words and _open_words(whole) == _open_words(body):
            return whole
    raise Refusal("malformed", "That is too intricate to keep with what the GM has added. Make it simpler.")


def _open_words(text: str) -> list[str]:
    """What its tree is made from. `typed` may take out more, where what is left makes a new comment."""
    return without(parse(text).secret_spans, text).split()


def _as_a_callout(typed: str) -> str:
    """It may have stood in a list or a quotation, or in a text that could not be parsed. A comment may be unclosed."""
    if opening := COMMENT.match(typed):
        return typed + ("%%" if opening[0] == "%%" else "-->") * (end_of_comment(opening).start == len(typed))
    alone = parse(typed)
    return typed if alone.understood and not alone.tree else "> " + typed.lstrip("> ").replace("\n", "\n> ")


def _links_in(new: str, seen: Visibility, old: Parsed) -> Iterator[_Placed]:
    links = list[Link]()

    def veil(link: Link) -> str:
        links.append(link)
        return f"\0{typed_words(link)}\0"

    pieces = seen.veiled(old, veil).split("\0")
    sent, places, done = "".join(pieces), list(accumulate(map(len, pieces)))[::2], 0
    taken = {at for link in parse(new).links for at in range(*link.span)}
    ends = Prefix.similarity(sent, new), Postfix.similarity(sent, new)
    for link, words, place in zip(links, pieces[1::2], places, strict=False):
        at = _place_of(words, place, sent, new, done, *ends)
        if words and at >= done and at not in taken:
            yield at, (done := at + len(words)), old.text[link.span.start : link.span.end]


def _with(text: str, links: list[_Placed]) -> str:
    ends = [0, *(end for _, end, _ in links)]
    return "".join(text[done:at] + typed for done, (at, _, typed) in zip(ends, links, strict=False)) + text[ends[-1] :]


def _place_of(words: str, was: int, sent: str, new: str, start: int, same_start: int, same_end: int) -> int:
    if was + len(words) <= same_start:
        return was
    if len(sent) - was <= same_end:
        return was + len(new) - len(sent)
    before, after = sent[max(0, was - _CONTEXT) : was], sent[was + len(words) : was + len(words) + _CONTEXT]
    for lead, rest in ((before, words), ("", words + after), ("", words)):
        if (found := new.find(lead + rest, max(0, start - len(lead)))) >= 0:
            return found + len(lead)
    return -1


def _edited(reader: Reader, command: Command) -> str | None:
    """The Markdown that a command would replace. If there is none, its rule will say why."""
    now, source = reader.now, None
    if (isinstance(command, EditPage) and (copy := reader.pages.copy(command.page))) or (
        isinstance(command, DescribeCharacter) and (copy := reader.pages.copy(command.character))
    ):
        source = copy.text
    elif isinstance(command, SummariseScene) and (last := now.campaign.table.recap.summaries.get(command.scene)):
        source = None if reader.seen.has_lost(last) else Source(last, "text", markdown=True)
    elif isinstance(command, CorrectWording) and (action := now.action(command.action)):
        saying = sayings(action).get(command.field)
        if saying and command.field in saying.event.markdown_fields() and reader.seen.sees(action, saying.event):
            return reader.seen.read(saying.words)
    return reader.seen.read(words_at(now, source)) if source and source.markdown else None
