"""After the faults: what the log holds, against what the players were told."""

import json
import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from projections.view.table import view_of
from server.campaigns.archive.importing import import_archive
from server.campaigns.moment import Moment
from server.feeds.index import INDEX
from server.store import schema
from server.store.store import Store
from tests.faults.players import fingerprint


def findings(archive, players, fresh_views):
    """Sentences about all that is wrong with one campaign. `archive` is a list of lines."""
    header, *events = map(json.loads, archive)
    broken = [*_chain(header, events), *_whole_actions(events)]
    return [*broken, *_exactly_once(events, players), *(() if broken else _in_step(archive, players, fresh_views))]


def index_findings(db, campaign, archive):
    """The indexes as the faults left them, brought up to date, against those made at one go in a clean store."""
    with Store(db) as store, _imported(archive) as clean:
        kept, fresh = _index_rows(store.log(campaign)), _index_rows(clean)
    return [f"The index table {name} is not what the log gives." for name in fresh if kept[name] != fresh[name]]


def lines_in(texts):
    return [line for text in texts for line in re.findall(r"Line (s\d+x\d+)\.", text)]


def channel_findings(entries, restored, shown, interruptions):
    """What Discord shows in the end, against the timeline. Each interruption may leave one stray copy of a message."""
    standing = [entry for entry in entries if entry["story"] and not entry["undone"]]
    told, shown = lines_in(entry["text"] for entry in standing), lines_in(shown)
    found = [f"Discord never got line {line}." for line in told if line not in shown]
    if (strays := (Counter(shown) - Counter(told)).total()) > interruptions:
        found.append(f"Discord shows {strays} lines too many, after {interruptions} interruptions.")
    in_place = lines_in(entry["text"] for entry in standing if entry["action"] not in restored)
    if not found and [line for line in dict.fromkeys(shown) if line in in_place] != in_place:
        found.append("Discord shows the lines out of order.")
    return found


def _index_rows(log):
    now = Moment.latest(log, log.head().seq)
    INDEX.catch_up(now)
    tag = log.stream[:6]  # Each token in the word index starts with it.
    return {
        table.name: Counter(
            repr([row[column] for column in table.columns]).replace(tag, "")
            for row in log.database.read(f"SELECT * FROM {table.name} WHERE stream = ?", log.stream)
        )
        for table in schema.INDEXES
    }


@contextmanager
def _imported(archive):
    with TemporaryDirectory() as folder, Store(str(Path(folder, "replay.db"))) as store:
        yield store.log(import_archive(store, archive)["id"])


def _chain(header, events):
    """Written from the format's description, so that it shares no mistake with the server."""
    link = "0" * 64
    for event in events:
        body = {field: value for field, value in event.items() if field != "hash"}
        digest = sha256(json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode())
        link = sha256((link + digest.hexdigest()).encode()).hexdigest()
        if link != event["hash"]:
            yield f"The chain breaks at event {event['seq']}."
            return
    if (header["events"], header["hash"]) != (len(events), link):
        yield "The chain does not end where the header says."


def _whole_actions(events):
    sizes = Counter(event["action"] for event in events)
    for event in events:
        if event["seq"] == event["action"] and sizes[event["action"]] != event["size"]:
            yield f"Action {event['action']} is half applied."


def _exactly_once(events, players):
    recorded = defaultdict(list)
    for event in events:
        recorded[event.get("command_id")].append(event)
    for command_id, (command, answer, tries) in (sent for player in players for sent in player.sent.items()):
        found = recorded[command_id]
        if len(found) > 1:
            yield f"Command {command_id} was recorded {len(found)} times."
        elif answer["type"] == "done":
            if [(e["action"], e["command"]["type"]) for e in found] != [(answer["action"], command["type"])]:
                yield f"Command {command_id} was acknowledged as action {answer['action']}, and is lost."
        elif found and tries == 1:  # An earlier copy of one that was sent again may still have been on its way.
            yield f"Command {command_id} was refused, and yet recorded."


def _in_step(archive, players, fresh_views):
    """Every view that any player ever held, against a replay in a store that no fault has touched."""
    with _imported(archive) as log:
        actions, moment, replayed = list(log.actions(0, log.head().seq)), Moment.start(log), set()
        for action in actions:
            moment = moment.then(action)
            replayed.add((moment.seq, fingerprint(view_of(moment.game, moment.campaign))))
    for player in players:
        if strays := player.seen - replayed:
            yield f"Seat {player.seat} held a view at seq {min(strays)[0]} that the log does not give."
    last = view_of(moment.game, log.rules.fold(actions, moment.campaign.history.struck))  # With no snapshot at all.
    if any(view != last for view in [*fresh_views, *(player.view for player in players)]):
        yield "The last views are not all those of the log."
