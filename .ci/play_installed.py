"""Start an installed `storyfold demo`, load its page, and play a roll in a new campaign."""

import json
import re
import subprocess
import sys
import uuid
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect


def fetch(url, key="", body=None):
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    with build_opener(ProxyHandler({})).open(
        Request(url, body and json.dumps(body).encode(), headers), timeout=30
    ) as answer:
        return answer.read().decode()


def play(socket, key):
    def until(type):
        while (message := json.loads(socket.recv(30)))["type"] != type:
            assert message["type"] != "refused", message
        return message

    def do(type, **fields):
        socket.send(json.dumps({"type": "do", "id": uuid.uuid4().hex, "command": {"type": type, **fields}}))
        return until("done")["result"].get("id")

    socket.send(json.dumps({"type": "hello", "protocol": 1, "key": key}))
    until("welcome")
    do("frame_scene", title="The ford")
    mara = do("create_character", name="Mara", generator="I keep my word", traits=[{"name": name} for name in "ABC"])
    do("roll_dice", roll=do("call_roll", character=mara, goal="cross the river"))


command = [Path(sys.executable).with_name("storyfold"), "demo", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
    try:
        printed = ""
        while "#host=" not in printed:
            line = demo.stdout.readline()
            assert line, f"the demo stopped after printing:\n{printed}"
            printed += line
        base, host_key = re.search(r"(http://\S+)/#host=(\w+)", printed).groups()
        for sample, key in re.findall(r"campaign=(\w+)&key=(\w+)", printed):
            assert "</html>" in fetch(f"{base}/api/campaigns/{sample}/recap?session=1&format=html", key)
        assert "(GM)" in printed
        assert fetch(f"{base}/{re.search(r'src=.([^>]+[.]js)', fetch(base))[1]}")

        made = json.loads(fetch(f"{base}/api/campaigns", host_key, {"name": "Installed", "game": "generators"}))
        with connect(f"{base.replace('http', 'ws')}/ws/{made['id']}", proxy=None) as socket:
            play(socket, made["key"])
        told = json.loads(fetch(f"{base}/api/campaigns/{made['id']}/timeline", made["key"]))["entries"][-1]["text"]
        assert told.startswith("Mara tries to cross the river: "), told
        print(f"The installed copy played a roll. {told}")
    finally:
        demo.terminate()
