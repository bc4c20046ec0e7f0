"""One question to an OpenAI-compatible service, with its answer bounded in time and size."""

import asyncio
import re
from typing import NamedTuple

import httpx
import orjson

from domain.refusal import Refusal
from server.settings import Settings

_MOST_BYTES = 1 << 18
_ADVICE = {
    400: "The host should check STORYFOLD_WRITER_MODEL, or lower STORYFOLD_WRITER_CONTEXT.",
    401: "The host should check STORYFOLD_WRITER_KEY.",
    403: "The host should check STORYFOLD_WRITER_KEY.",
    404: "The host should check STORYFOLD_WRITER_URL and STORYFOLD_WRITER_MODEL.",
}


class Service(NamedTuple):
    url: str
    model: str
    key: str | None
    context: int  # Tokens, for a question and its answer together.
    seconds: float  # For each answer.

    @property
    def answer_tokens(self) -> int:
        return self.context // 4

    @property
    def origin(self) -> str:
        """Where the words go."""
        url = httpx.URL(self.url)
        return f"{url.scheme}://{url.netloc.decode()}"

    def client(self) -> httpx.AsyncClient:
        """It follows no redirect and uses no proxy, so that the words go only where the screen says."""
        headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        return httpx.AsyncClient(
            base_url=self.url, headers=headers, timeout=None, follow_redirects=False, trust_env=False
        )


def service_in(settings: Settings) -> Service | None:
    if settings.writer_url is None:
        return None
    key = settings.writer_key.get_secret_value() if settings.writer_key else None
    return Service(settings.writer_url, settings.writer_model, key, settings.writer_context, settings.writer_seconds)


async def ask(service: Service, client: httpx.AsyncClient, instructions: str, question: str) -> str:
    request = {
        "model": service.model,
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": question}],
        "max_tokens": service.answer_tokens,
        "temperature": 0.2,
    }
    try:
        async with asyncio.timeout(service.seconds), client.stream("POST", "chat/completions", json=request) as reply:
            if (status := reply.status_code) != 200:  # Its own explanation is not passed on: some quote the key.
                raise _failed(f"The writer answered with HTTP status {status}. {_ADVICE.get(status, '')}".strip())
            body = bytearray()
            async for chunk in reply.aiter_raw():
                body += chunk
                if len(body) > _MOST_BYTES:
                    raise _failed("The writer's answer was far too long.")
    except TimeoutError:
        raise _failed(f"The writer gave no answer within {service.seconds:g} seconds.") from None
    except httpx.HTTPError:
        raise _failed(f"The writer at {service.origin} cannot be reached, or broke off its answer.") from None
    return _words_in(body)


def _words_in(body: bytearray) -> str:
    try:
        content = orjson.loads(body)["choices"][0]["message"]["content"] or ""
        answer = content.rpartition("</think>")[2].partition("<think>")[0]  # Some models think aloud first.
    except (ValueError, LookupError, TypeError, AttributeError):
        raise _failed("The writer's answer was not a chat completion.") from None
    if not re.search(r"\w", answer):
        raise _failed("The writer's answer had no words in it.")
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", answer).split())


def _failed(message: str) -> Refusal:
    return Refusal("writer_failed", message)
