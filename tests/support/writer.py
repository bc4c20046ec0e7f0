"""An OpenAI-compatible service on loopback, which says what a test tells it to."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "the-writer's-key"


def completion(text, finish_reason="stop"):
    return 200, json.dumps(
        {"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}]}
    ).encode()


class MockWriter(ThreadingHTTPServer):
    """It gives its `replies` in turn, and then the last for ever. None is no answer until the caller hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.settings = {"writer_url": f"{self.origin}/v1", "writer_model": "quill", "writer_key": KEY}
        self.says("They crossed.")

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def says(self, *replies):
        self.replies = [completion(each) if isinstance(each, str) else each for each in replies]
        self.requests, self.hung_up = [], threading.Event()

    def heard(self):
        return "\n".join(message["content"] for request in self.requests for message in request["messages"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        writer, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = writer.replies.pop(0) if writer.replies[1:] else writer.replies[0]
        writer.requests.append(body | {"path": self.path, "authorization": self.headers["Authorization"]})
        if reply is None:
            if select.select([self.connection], [], [], 60)[0]:
                writer.hung_up.set()
            return
        self.send_response(reply[0])
        self.end_headers()
        self.wfile.write(reply[1])

    def log_message(self, *_):
        pass
