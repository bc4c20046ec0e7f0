"""What an assistant can do. The docstrings of the tools are what it is told about them."""

from typing import Annotated

from pydantic import Field

from domain.refusal import Refusal
from projections.recap.document import Length
from server.assistant import wording
from server.assistant.campaign import Campaign

PASSAGES = 8
Words = Annotated[str, Field(max_length=2_000)]
Session = Annotated[int, Field(description="The number in its title.")]


class Tools:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._session_of: dict[int, int] = {}  # By scene.
        self._first_read: dict[int | None, int] = {}  # By session: the seq.
        self._to_read_again: set[int | None] = set()  # The sessions that have lost words since.

    def ask(self, question: Words) -> str:
        """Find the passages of the campaign that best answer a question, best first, in the table's own words."""
        return wording.passages(self._campaign.read("ask", q=question, limit=PASSAGES)["passages"])

    def read_page(self, title: Words) -> str:
        """Read the page about a person, place or thing, by its title or an alias, with its clues and open threads."""
        read = self._campaign.read
        if not (found := read("lookup", {"targets": [title]})["links"]):
            raise Refusal("unknown_page", wording.no_page(read("titles", q=title)["pages"]))
        [page] = found.values()
        profile = read(f"characters/{page['id']}/profile") if page["kind"] == "character" else {}
        return wording.page(read(f"pages/{page['id']}"), profile, read(f"pages/{page['id']}/history"))

    def recap(self, session: Session | None = None, length: Length = "full") -> str:
        """Read a session's recap: by default, the latest. `brief` is a few lines, and `summary` is one page."""
        edition = "gm" if self._campaign.with_secrets else "table"
        return wording.recap(self._campaign.read("recap", session=session, length=length, edition=edition, format="md"))

    def read_session(self, session: Session, after: int | None = None) -> str:
        """Read a session's scenes and numbered lines, a part at a time. Each part ends with the `after` of the next."""
        part = self._campaign.read("source", session=session, after=after)
        self._session_of |= {scene["scene"]: session for scene in part["scenes"]}
        if session not in self._first_read or (session in self._to_read_again and not after):
            self._first_read[session] = part["seq"]
            self._to_read_again.discard(session)
        return wording.source(part, is_first=not after)

    def propose_summary(self, scene: int, text: str, cites: list[int] | None = None) -> str:
        """Propose a draft of a scene's summary, which only GMs see until one accepts it. The answer says what to mend.

        `scene` is its number in `read_session`. End each sentence with the lines that it rests on, as in [12, 40-42].
        `cites` gives the lines for the sentences that cite none.
        """
        session = self._session_of.get(scene)
        try:
            return wording.draft(self._campaign.propose(scene, text, cites or [], self._first_read.get(session)))
        except Refusal as refusal:
            if refusal.code == "stale":
                self._to_read_again.add(session)
            raise
