"""All the indexes, and making them again."""

from server.campaigns.moment import Moment
from server.feeds.concerns import CONCERNS
from server.feeds.index import Index
from server.feeds.ledger import LEDGER
from server.feeds.pages import PAGES
from server.feeds.search import SEARCH
from server.store import positions
from server.store.log import Log

INDEXES: tuple[Index, ...] = (CONCERNS, LEDGER, SEARCH, PAGES)


def rebuild(now: Moment) -> None:
    positions.start_again(now.log, (index.name for index in INDEXES))
    for index in INDEXES:
        index.catch_up(now)


def indexed(log: Log) -> int:
    """How many of a campaign's events the indexes have taken in, on average."""
    return sum(max(0, index.position(log).seq) for index in INDEXES) // len(INDEXES)
