"""Playing by post, with stand-ins for the services that bring people back."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import link_of
from tests.support.discord import error
from tests.support.scenes import seated_table
from tests.support.servers import Server, eventually

ANN = "80351110224678912"


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory, origins):
    with Server(str(tmp_path_factory.mktemp("site") / "storyfold.db"), notify_origins=origins) as site:
        yield site
    assert "Traceback" not in site.output()


def test_a_gm_connects_discord_posts_a_recap_and_sees_why_it_fails(site, visitor, discord):
    t, hook = seated_table(site), discord.webhook()
    gm = visitor().sit(link_of(t.gm))
    gm.press("Discord", "Connect a webhook")
    gm.fill({"Webhook URL": f"{hook.url}x", "Post the story": True})
    gm.press("Connect")
    expect(gm.front.get_by_role("alert")).to_contain_text("its address is wrong")
    gm.answer("Connect", {"Webhook URL": hook.url})
    expect(gm.dialog).to_contain_text("Connected.")
    assert len(hook.contents) == 1
    assert hook.token not in gm.page.evaluate("JSON.stringify(localStorage)")
    gm.close_dialogs()

    gm.say("The rope frays.")
    gm.press("Discord", "Post a recap")
    expect(gm.dialog).to_contain_text("The rope frays.")
    gm.answer("Post")
    hook.shows("# Session 1")
    assert hook.contents[1] == "The rope frays."

    hook.script.append(error(404, 10015, "Unknown Webhook"))
    t.ann.do("narrate", text="It snaps.")
    eventually(lambda: not t.gm.get("discord")["connected"])
    gm.reload()
    gm.press("See why", within=gm.notices)
    expect(gm.dialog).to_contain_text("It was deleted")
    gm.press("Do without Discord")
    expect(gm.notices).not_to_contain_text("Discord")
    gm.expects_errors("409")
