"""Playing by post, with stand-ins for the services that bring people back."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import PHONE, WHOLE_CHROMIUM, link_of
from tests.support.discord import connected, error
from tests.support.scenes import seated_table
from tests.support.servers import eventually

ANN = "80351110224678912"
LONG = "The river rose all night, and nobody on the bank slept much. " * 12


def test_a_gm_connects_discord_posts_a_recap_and_sees_why_it_fails(server, visitor, discord):
    t, hook = seated_table(server), discord.webhook()
    gm = visitor().sit(link_of(t.gm))
    gm.press("Menu", "Notifications", "Connect a channel", "Connect a webhook")
    gm.fill({"Webhook URL": f"{hook.url}x", "Post the story": True})
    gm.press("Connect")
    expect(gm.front.get_by_role("alert")).to_contain_text("its address is wrong")
    gm.answer("Connect", {"Webhook URL": hook.url})
    expect(gm.dialog).to_contain_text("Connected.")
    assert len(hook.contents) == 1
    assert hook.token not in gm.page.evaluate("JSON.stringify(localStorage)")
    gm.close_dialogs()

    gm.say("The rope frays.")
    gm.press("Menu", "Notifications", "Manage the channel", "Post a recap")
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


def test_three_people_who_are_never_online_together_finish_a_scene(server, visitor, discord):
    t = seated_table(server, play_by_post=True)
    hook, seats = connected(t.gm, discord.webhook(), mirror=False), {"GM": t.gm, "Ann": t.ann, "Bo": t.bo}
    devices = {name: visitor(PHONE) for name in seats}
    for seat in seats.values():
        seat.close()

    def leave(name):
        eventually(lambda: not seats[name].get("inbox")["unread"])
        devices[name].visit("about:blank")

    def come_back(name, first_unread):
        """By the link in the latest ping, which has no key."""
        ping = eventually(lambda: hook.contents[-1].startswith(f"**{name}**") and hook.contents[-1])
        device = devices[name].sit(re.search(r"<(http.*)>", ping)[1])
        expect(device.timeline.locator("li:has(.away)")).to_contain_text(first_unread)
        expect(device.timeline.get_by_text("While you were away")).to_be_in_viewport()
        expect(device.look_round().page.locator(".presence.here")).to_have_count(1)
        return device

    def write(device, text, then):
        device.say(f"{text}\n\n{LONG}")
        device.press("Pass the turn")
        device.answer("Pass", {then: True})
        device.entry("the turn").scroll_into_view_if_needed()

    devices["Ann"].sit(link_of(t.ann)).press("Menu", "Notifications", "Mention me")
    devices["Ann"].answer("Save", {"Your Discord user id": ANN})
    leave("Ann")
    devices["Bo"].sit(link_of(t.bo))
    leave("Bo")
    write(devices["GM"].sit(link_of(t.gm)), "The rope parts.", then="Ann")
    leave("GM")

    write(come_back("Ann", "The rope parts."), "I dive for it.", then="Bo")
    leave("Ann")
    write(come_back("Bo", "The rope parts."), "I haul her in.", then="GM")
    leave("Bo")
    gm = come_back("GM", "I dive for it.")
    gm.turn_to("desk")
    gm.press("End scene")

    eventually(lambda: t.gm.audit(type="scene_ended"))
    assert (len(hook.contents), hook.pinged) == (4, [ANN])


@pytest.mark.slow
@pytest.mark.parametrize("visitor", [WHOLE_CHROMIUM], indirect=True)
def test_a_device_that_asks_is_notified_and_a_tap_opens_the_entry(server, visitor, pushes):
    """The browser's own push service is replaced in the page, and its last step is taken through the DevTools."""
    t = seated_table(server, play_by_post=True)
    device, ann = pushes.device(t.ann.get("push")["key"]), visitor(PHONE, service_workers="allow")
    ann.context.grant_permissions(["notifications"])
    ann.context.add_init_script(f"PushManager.prototype.subscribe = async () => ({json.dumps(device.subscription)})")
    t.ann.close()
    ann.sit(link_of(t.ann)).press("Notify me")
    expect(ann.notices).not_to_contain_text("Hear on this device")
    ann.press("Menu", "Notifications")
    expect(ann.button("Stop notifying")).to_be_visible()
    ann.visit(f"{server.url}/#")
    eventually(lambda: t.ann.id not in t.gm.sync().online)

    t.bo.do("whisper", text="The key is false.", to=[t.ann.id])
    (worker,), devtools = ann.context.service_workers, ann.context.new_cdp_session(ann.page)
    registrations = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    eventually(lambda: ann.page.evaluate("1") and registrations)
    push = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(device.shows("whispered"))}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, **push})

    shown = "registration.getNotifications().then((all) => all.map(({title, body}) => [title, body]))"
    assert eventually(lambda: worker.evaluate(shown)) == [["The Ferry", "Bo whispered to you."]]
    ann.sit(f"{server.url}/#campaign={t.gm.campaign}")
    worker.evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        WindowClient.prototype.focus = async () => {};  // Only a real tap may focus a window.
        dispatchEvent(Object.assign(new NotificationEvent("notificationclick", {notification}), {waitUntil() {}}));
    }""")
    expect(ann.timeline.locator("[aria-current=true]")).to_contain_text("The key is false.")
