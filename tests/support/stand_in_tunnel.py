"""Stands in for `tailscale` or `cloudflared`, on loopback: it prints what the tool prints, and forwards as it does.

It listens as an HTTPS proxy, which a test names in HTTPS_PROXY, so its public name is never looked up. `STAND_IN` is a
folder with its certificate and port. It leaves its process id there, and answers 530 until a file `connected` appears.
As cloudflared, it is on a network that blocks UDP, has a config.yml, and logs what a file `log` holds.
"""

import asyncio
import os
import re
import ssl
import sys
from contextlib import suppress
from pathlib import Path

NAMES = {"tailscale": "laptop.pango-lin.ts.net", "cloudflared": "four-plain-random-words.trycloudflare.com"}
NEXT_NAME = "four-more-random-words.trycloudflare.com"  # After a restart.
TAILSCALE = """Available on the internet:

https://{name}/
|-- proxy http://127.0.0.1:{port}

Press Ctrl+C to exit."""
CLOUDFLARED = """Thank you for trying Cloudflare Tunnel. See the terms (https://www.cloudflare.com/website-terms/).
Requesting new quick Tunnel on trycloudflare.com...
+--------------------------------------------------------------------------------------------+
|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |
|  https://{name}                                         |
+--------------------------------------------------------------------------------------------+
Registered tunnel connection connIndex=0 location=lhr01 protocol=http2"""


def announce(tool, arguments, is_again):
    if tool == "tailscale":
        command, port = arguments
        assert command == "funnel"
        print(TAILSCALE.format(name=NAMES[tool], port=port), flush=True)
    else:
        assert arguments[0] == "tunnel"
        assert arguments[arguments.index("--config") + 1] == "", "config.yml's service would be published"
        assert arguments[arguments.index("--protocol") + 1] == "http2", "Failed to dial a quic connection"
        port = arguments[arguments.index("--url") + 1].removeprefix("http://127.0.0.1:")
        for line in CLOUDFLARED.format(name=NEXT_NAME if is_again else NAMES[tool]).splitlines():
            print(f"2026-01-01T00:00:00Z INF {line}", file=sys.stderr, flush=True)
    return int(port)


def forwarded(tool, head, client):
    """Tailscale replaces a visitor's own X-Forwarded-For, and Cloudflare adds to it. Both keep the Host."""
    theirs = re.search(r"(?im)^x-forwarded-for: (.*)\r\n", head)
    chain = f"{theirs[1]}, {client}" if theirs and tool == "cloudflared" else client
    head = head.replace(theirs[0], "") if theirs else head
    if "upgrade" not in head.lower():  # One request for each connection, so that each gets its headers.
        head = re.sub(r"(?im)^connection: .*\r\n", "", head)[:-2] + "Connection: close\r\n\r\n"
    return f"{head[:-2]}X-Forwarded-For: {chain}\r\nX-Forwarded-Proto: https\r\n\r\n"


async def pump(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()


async def main(tool, arguments, folder):
    if (failure := folder / f"{tool}.fails").exists():
        sys.exit(failure.read_text())
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")

    async def carry(reader, writer):
        with suppress(OSError, EOFError):
            await reader.readuntil(b"\r\n\r\n")
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await writer.start_tls(tls)
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            if (folder / "connected").exists():
                answers, requests = await asyncio.open_connection("127.0.0.1", port)
                # A test is a visitor from 198.51.100.N by dialling from 127.0.0.N.
                client = writer.get_extra_info("peername")[0].replace("127.0.0", "198.51.100")
                requests.write(forwarded(tool, head, client).encode())
                await asyncio.gather(pump(reader, requests), pump(answers, writer))
            else:
                (folder / "asked").touch()
                writer.write(b"HTTP/1.1 530 No tunnel\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(carry, "127.0.0.1", int((folder / "port").read_text())) as server:
        port = announce(tool, arguments, (folder / "pid").exists())
        (folder / "pid").write_text(str(os.getpid()))
        while server.is_serving():
            await asyncio.sleep(0.05)
            if (log := folder / "log").exists():
                print(log.read_text(), file=sys.stderr, flush=True)
                log.unlink()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2:], Path(os.environ["STAND_IN"])))
