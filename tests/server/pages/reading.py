"""What these tests do with pages, over the protocol."""

from tests.support.clients import Seat


def shown(gm, title, **parts):
    page = gm.make("write_page", title=title, **parts)
    gm.do("show_page", page=page)
    return page


def imported(gm, *paths):
    batch = gm.make("begin_import")
    pages = [gm.make("import_page", batch=batch, path=path, title=path.split("/")[-1]) for path in paths]
    gm.do("finish_import", batch=batch)
    return pages


def edit(seat, page, **parts):
    return seat.do("edit_page", page=page, version=seat.get(f"pages/{page}")["version"], **parts)["action"]


def say(seat, text, command="narrate", **fields):
    return seat.do(command, text=text, format="markdown", **fields)["action"]


def leads(seat, *targets, **params):
    """Where each link leads, or None."""
    links = seat.request("POST", "lookup", json={"targets": targets}, params=params).json()["links"]
    return [links.get(target, {}).get("id") for target in targets]


def suggested(seat, q, **params):
    return [each["name"] for each in seat.get("titles", q=q, **params)["pages"]]


def mentioned(seat, page, **params):
    return [each["action"] for each in seat.get(f"pages/{page}/mentions", **params)["mentions"]]


def seats_of(server, made):
    """By role, given the answer to a fork."""
    return {seat["role"]: Seat(server, made["id"], seat["key"]) for seat in made["seats"]}
