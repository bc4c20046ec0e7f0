"""Who may fetch a file, and so who may name one in a command. See docs/client/http.md."""

from collections.abc import Iterable

from domain.refusal import Refusal
from server.campaigns.images import is_picture, thumbnail_of
from server.queries.reader import Reader
from server.store.files import file_tag

MOST_UNUSED = 2_000  # For each seat.
MOST_UNUSED_BYTES = 200 << 20


def may_fetch(reader: Reader, hash: str, uploaded: bool = True) -> bool:
    """It goes by the present. What the reader has lately `uploaded` counts too, in the role that they now have."""
    reader = reader.in_the_present()
    now, seat = reader.now, reader.caller.seat
    if uploaded and seat and now.log.files.lately_uploaded(hash, seat, reader.seen.sees_secrets):
        return True
    actions = map(now.action, reader.index.tagged([file_tag(hash)], 0, now.seq, desc=True))
    return any(hash in reader.seen.files(action) for action in actions if action)


def image(reader: Reader, hash: str, thumbnail: bool = False, uploaded: bool = False) -> bytes | None:
    """None, alike, for a picture that is hidden and for one that does not exist."""
    if not may_fetch(reader, hash, uploaded):
        return None
    files = reader.now.log.files
    if thumbnail and (small := files.thumbnail(hash)):
        return small
    data = files.read(hash)
    if data is None or not is_picture(data):
        return None
    if thumbnail:
        files.keep_thumbnail(hash, data := thumbnail_of(data))
    return data


def require_fetchable(reader: Reader, hashes: Iterable[str]) -> None:
    """An event opens the files that it names to all who see it, so its author must be able to fetch them already."""
    for hash in hashes:
        if not may_fetch(reader, hash):
            raise Refusal("unknown_image", "One of those pictures is not in this campaign. Upload it again.", id=hash)


def make_room(reader: Reader) -> None:
    """Before an upload: erase old ones that nothing came to use, and refuse a seat with too many that are waiting."""
    now, seat = reader.now, reader.caller.seat
    uploads = reader.index.read(lambda log: log.files.uploads())
    for upload in uploads:
        if upload.expired:
            now.log.files.expire(upload)
    unused = [upload.bytes for upload in uploads if upload.seat == seat and not (upload.used or upload.expired)]
    if len(unused) >= MOST_UNUSED or sum(unused) >= MOST_UNUSED_BYTES:
        message = "You have uploaded too many files without using them. Use some, or wait a week for them to go."
        raise Refusal("too_many_uploads", message)
