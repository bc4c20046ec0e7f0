"""Who may fetch a file, and so who may name one in a command. See docs/client/http.md."""

from collections.abc import Iterable

from domain.refusal import Refusal
from domain.vocabulary import Audience
from projections.history.files import files_seen
from server.campaigns.images import is_picture, thumbnail_of
from server.campaigns.moment import Moment
from server.feeds.concerns import CONCERNS
from server.store.files import file_concern

MOST_UNUSED = 2_000  # For each seat.
MOST_UNUSED_BYTES = 200 << 20


def may_fetch(now: Moment, audience: Audience, hash: str, seat: str | None = None) -> bool:
    """With a seat, its own recent uploads count too."""
    if seat and now.log.files.lately_uploaded(hash, seat):
        return True
    actions = map(now.action, CONCERNS.concerning(now, [file_concern(hash)], 0, now.seq, desc=True))
    return any(hash in files_seen(now, audience, action) for action in actions if action)


def image(now: Moment, audience: Audience, hash: str, thumbnail: bool = False, seat: str | None = None) -> bytes | None:
    """None, alike, for a picture that is hidden and for one that does not exist."""
    if not may_fetch(now, audience, hash, seat):
        return None
    files = now.log.files
    if thumbnail and (small := files.thumbnail(hash)):
        return small
    data = files.read(hash)
    if data is None or not is_picture(data):
        return None
    if thumbnail:
        files.keep_thumbnail(hash, data := thumbnail_of(data))
    return data


def require_fetchable(now: Moment, audience: Audience, seat: str | None, hashes: Iterable[str]) -> None:
    """An event opens the files that it names to all who see it, so its author must be able to fetch them already."""
    for hash in hashes:
        if not may_fetch(now, audience, hash, seat):
            raise Refusal("unknown_image", "One of those pictures is not in this campaign. Upload it again.", id=hash)


def make_room(now: Moment, seat: str) -> None:
    """Before an upload: erase old ones that nothing came to use, and refuse a seat with too many that are waiting."""
    uploads = CONCERNS.read(now, now.log.files.uploads)
    for upload in uploads:
        if upload.expired:
            now.log.files.expire(upload)
    unused = [upload.bytes for upload in uploads if upload.seat == seat and not (upload.used or upload.expired)]
    if len(unused) >= MOST_UNUSED or sum(unused) >= MOST_UNUSED_BYTES:
        message = "You have uploaded too many files without using them. Use some, or wait a week for them to go."
        raise Refusal("too_many_uploads", message)
