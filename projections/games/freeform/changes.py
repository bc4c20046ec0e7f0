"""How a sheet differs from what it was, as clauses that follow the character's name."""

from collections.abc import Callable, Iterator

from domain.games.freeform.state import COUNTED, Sheet
from domain.wording import Words
from projections.prose import listed

Read = Callable[[Words], str | None]  # None for words that are not to be told.


def clauses_of(was: Sheet, now: Sheet, read: Read, quote: Callable[[str], str], totals: bool = True) -> Iterator[str]:
    """A recap tells a whole session's. The timeline tells one, without `totals`, which an undo could make false."""

    def quotes(items: list[Words]) -> str:
        return listed(map(quote, filter(None, map(read, items))))

    for key, field in now.fields.items():
        old, new = was.values.get(key, now.values[key]), now.values[key]
        if old == new or not (name := read(field.name)):
            continue
        if field.kind in COUNTED:
            out_of = f" of {now.maximum(key):,}" if field.kind == "track" else ""
            if old.number != new.number:
                change = f"{'gains' if new.number > old.number else 'loses'} {abs(new.number - old.number):,}"
                yield f"{change} {name} (now {new.number:,}{out_of})" if totals else f"{change} {name}"
            elif out_of and old.maximum != new.maximum:
                yield f"now has {name} {new.number:,}{out_of}"
        elif field.kind == "list":
            if gained := quotes([text for item, text in new.items.items() if item not in old.items]):
                yield f"gains {gained} ({name})"
            if lost := quotes([text for item, text in old.items.items() if item not in new.items]):
                yield f"loses {lost} ({name})"
        elif old.text != new.text:
            text = new.text and quotes([new.text])
            yield f"now has {text} for {name}" if text else f"has nothing now for {name}"
