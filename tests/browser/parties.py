"""Tables that are ready for a test."""

from projections.games import GAMES
from tests.browser.visitors import PHONE, expect, host_link

TRAITS = [{"name": "Ferry pilot"}, {"name": "Unhurried"}, {"name": "A boathook"}]
TABLE_COMMANDS = set.intersection(*(set(game.rules.commands) for game in GAMES.values()))


def commands_only_in(game):
    return set(GAMES[game].rules.commands) - TABLE_COMMANDS


def gather(server, visitor, game):
    """A GM at a desk makes a campaign with real dice on, and Ann and Bo join on their phones by the group's link."""
    gm = visitor().visit(host_link(server))
    gm.press("New campaign")
    gm.answer("Create it", {"Campaign name": "The Crossing", game: True, "Your name": "Gil"})
    gm.press("Options Real dice")
    gm.answer("Save", {"Real dice may be typed in": True})
    gm.press("Invite players", "Make a group link")
    link = gm.dialog.get_by_label("Link", exact=True).input_value()
    expect(gm.dialog).to_contain_text("works only on this computer")
    gm.close_dialogs()
    players = [visitor(PHONE).visit(link) for _ in range(2)]
    for player, name in zip(players, ("Ann", "Bo"), strict=True):
        player.fill({"Your name": name})
        player.press("Take a seat")
        gm.reads(f"{name} has a seat")
    return gm, *players


def at_the_ferry(server, **options):
    """Sockets for a GM and Ann, in an open scene, and Ann's character Mara."""
    gm = server.campaign(**options)
    ann = gm.invite("Ann")
    mara = ann.make("create_character", name="Mara", generator="Nobody drowns on my river", traits=TRAITS)
    gm.do("frame_scene", title="The ferry")
    return gm, ann, mara


def on_the_tram(server, **options):
    """The same for Drives, with Ann's character Ida."""
    gm = server.campaign("drives", **options)
    ann = gm.invite("Ann")
    gm.do("frame_scene", title="The tram")
    ida = ann.make("create_character", name="Ida", drives=["Get home", "Find Otto"], abilities=["Fast"])
    return gm, ann, ida


def done_since(seat, seq):
    """Each action after that seq, as its command's type and the data of its first event."""
    events = (event for event in seat.audit() if event["seq"] > seq and event["seq"] == event["action"])
    return [(event["command"], event["data"]) for event in events]
