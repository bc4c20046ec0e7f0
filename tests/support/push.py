"""A push service and the browsers behind it, written from RFC 8030, 8188, 8291 and 8292."""

import json
import os
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.outside import Address, Outside
from tests.support.servers import eventually

CURVE = ec.SECP256R1()


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypted(body, key, auth):
    salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(key) + sender).derive(shared)
    cipher = AESGCM(HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret))
    padded = cipher.decrypt(HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret), record, None)
    return padded.rstrip(b"\0").removesuffix(b"\2")


class PushService(Outside):
    def __init__(self):
        super().__init__()
        self._devices = {}

    def device(self, server_key):
        path = f"/send/{secrets.token_urlsafe(24)}"
        self._devices[path] = Device(self.origin, path, server_key)
        return self._devices[path]

    def answer(self, request):
        return self._devices[request.path].serve(request) if request.path in self._devices else (404, None, {})


class Device(Address):
    def __init__(self, origin, path, server_key):
        super().__init__()
        self._origin, self._server_key = origin, server_key
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        keys = {"p256dh": encoded(point_of(self._key)), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + path, "expirationTime": None, "keys": keys}
        self.shown = []

    def shows(self, text):
        """Waits for a notification that has this text."""
        return eventually(lambda: [each for each in self.shown if text in each["body"]])[-1]

    def answer(self, request):
        headers = request.headers
        if not self._is_signed(headers.get("Authorization", "")):
            return 403, None, {}
        topic = re.fullmatch(r"[\w-]{0,32}", headers.get("Topic", ""), re.ASCII)
        if not (headers.get("TTL", "").isdigit() and headers["Content-Encoding"] == "aes128gcm" and topic):
            return 400, None, {}
        if len(request.body) > 4_096:
            return 413, None, {}
        if headers.get("Urgency") == "high":  # It dozes.
            self.shown.append(json.loads(decrypted(request.body, self._key, self._auth)))
        return 201, None, {}

    def _is_signed(self, header):
        token, key = re.fullmatch(r"vapid t=([^,]+), ?k=(.+)", header).groups()
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
        public.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decoded(signed.split(".")[1]))
        fresh = 0 < claims["exp"] - time.time() <= 86_400
        contact = claims["sub"].startswith(("mailto:", "https:")) and not re.search("localhost|127.0.0", claims["sub"])
        return key == self._server_key and claims["aud"] == self._origin and fresh and contact


def subscribed(seat, service):
    device = service.device(seat.get("push")["key"])
    answer = seat.request("POST", "push", json=device.subscription)
    assert answer.status_code == 200, answer.text
    return device
