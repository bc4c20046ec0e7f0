"""A push's encryption (RFC 8291), and the signature that says which server sent it (VAPID, RFC 8292)."""

import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

RECORD_BYTES = 4_096
SIGNATURE_SECONDS = 12 * 3_600

_CURVE = ec.SECP256R1()


def new_key() -> str:
    return encoded(ec.generate_private_key(_CURVE).private_numbers().private_value.to_bytes(32))


def public_key(key: str) -> str:
    return encoded(_point(_private(key)))


def sealed(message: bytes, p256dh: str, auth: str) -> bytes:
    """For one browser's eyes. It is a `ValueError` if those are not a browser's keys."""
    return encrypted(message, p256dh, auth, new_key(), os.urandom(16))


def encrypted(message: bytes, p256dh: str, auth: str, key: str, salt: bytes) -> bytes:
    """One record of RFC 8188's `aes128gcm`. Neither the key nor the salt may be used twice."""
    private, receiver = _private(key), decoded(p256dh)
    shared = private.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, receiver))
    sender = _point(private)
    secret = HKDF(SHA256(), 32, decoded(auth), b"WebPush: info\0" + receiver + sender).derive(shared)
    cipher = AESGCM(HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret))
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + RECORD_BYTES.to_bytes(4) + len(sender).to_bytes(1) + sender
    return header + cipher.encrypt(nonce, message + b"\2", None)


def authorization(key: str, audience: str, contact: str) -> str:
    claims = {"aud": audience, "sub": contact, "exp": int(time.time()) + SIGNATURE_SECONDS}
    return f"vapid t={jwt.encode(claims, _private(key), 'ES256')}, k={public_key(key)}"


def encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text: str) -> bytes:
    return urlsafe_b64decode(f"{text}==")


def _private(key: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(decoded(key)), _CURVE)


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
