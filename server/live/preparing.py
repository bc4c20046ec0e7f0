"""What is done for a command in a thread, before its table's lock is taken, so that no text makes a table wait."""

from contextlib import suppress

import orjson

from domain.callers import SeatHolder
from domain.history.commands import Revision
from domain.refusal import Refusal
from domain.rules import Rules
from domain.vocabulary import Command
from projections.files import files_in, may_name_files
from server.campaigns.appender import plan_ahead
from server.campaigns.deciding import NewKeys, Submission, decide, reads_the_log
from server.campaigns.moment import Moment
from server.live.updates import Shown
from server.queries.images import require_fetchable
from server.queries.pages.unsent import rewrites_a_text, with_the_unsent
from server.queries.reader import Reader

_LONG = 2_000  # Bytes,
_INTRICATE = 24  # and signs, beyond which a text is worth a trip to a thread.
_SIGNS = b"*_~=|<>`&[\\#@-"


def needs_preparing(rules: Rules, command: Command) -> bool:
    sent = orjson.dumps(command.to_json())
    if len(sent) > _LONG or len(sent) - len(sent.translate(None, _SIGNS)) > _INTRICATE or may_name_files(sent):
        return True
    return reads_the_log(rules, command) or rewrites_a_text(command)


def prepared(now: Moment, last: Shown, submission: Submission) -> Submission:
    """It may wait for the index. It ends with a rehearsal, which leaves the texts parsed and changes nothing."""
    caller, command = submission.caller, submission.command
    now.rules.authorise(now.campaign, caller, command)
    if isinstance(caller, SeatHolder):
        reader = Reader(now, caller)
        require_fetchable(reader, files_in(command.to_json()))
        submission = submission._replace(command=with_the_unsent(reader, command))
    submission = plan_ahead(now, submission)
    if not isinstance(command, Revision):
        with suppress(Refusal):
            if step := decide(now, submission._replace(new_keys=NewKeys())):
                Shown(now.then(step.action, step.after), last).prepare(["table"])
    return submission
