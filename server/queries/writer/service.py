"""One question to an OpenAI-compatible service, with its answer bounded in time and size."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import httpx
import orjson

from domain.refusal import Refusal
from server.outbound import Client, NoReply, Reply, origin_of
from server.settings import Settings

_MOST_BYTES = 1 << 18
_ADVICE = {
    400: "The host should check STORYFOLD_WRITER_MODEL, or lower STORYFOLD_WRITER_CONTEXT.",
    401: "The host should check STORYFOLD_WRITER_KEY.",
    403: "The host should check STORYFOLD_WRITER_KEY.",
    404: "The host should check STORYFOLD_WRITER_URL and STORYFOLD_WRITER_MODEL.",
}


class WriterService(NamedTuple):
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
        return origin_of(httpx.URL(self.url))


_reasoning: set[WriterService] = set()


def service_in(settings: Settings) -> WriterService | None:
    if settings.writer_url is None:
        return None
    key = settings.writer_key.get_secret_value() if settings.writer_key else None
    return WriterService(
        settings.writer_url, settings.writer_model, key, settings.writer_context, settings.writer_seconds
    )


async def ask(service: WriterService, client: Client, instructions: str, question: str) -> str:
    """A model that reasons refuses our bounds, or spends them on its reasoning. It is asked again, with none."""
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": question}]
    body = {"model": service.model, "messages": messages}
    if service not in _reasoning:
        reply = await _sent(service, client, body | {"max_tokens": service.answer_tokens, "temperature": 0.2})
        if reply.status != 400 and (words := _words_in(reply)):
            return words
    if not (words := _words_in(await _sent(service, client, body))):
        raise _failed("The writer ran out of room before it had finished. The host should give it a longer context.")
    _reasoning.add(service)
    return words


async def _sent(service: WriterService, client: Client, body: Mapping[str, object]) -> Reply:
    headers = {"Authorization": f"Bearer {service.key}"} if service.key else {}
    request = httpx.Request("POST", f"{service.url}/chat/completions", headers=headers, json=body)
    try:
        return await client.send(request, service.seconds, _MOST_BYTES)
    except NoReply as silence:
        raise _failed(f"The writer at {service.origin} {silence}") from None


def _words_in(reply: Reply) -> str | None:
    """None if the answer was cut off."""
    if reply.status != 200:  # Its own explanation is not passed on: some quote the key.
        raise _failed(f"The writer answered with HTTP status {reply.status}. {_ADVICE.get(reply.status, '')}".strip())
    if len(reply.body) == _MOST_BYTES:
        raise _failed("The writer's answer was far too long.")
    try:
        choice = orjson.loads(reply.body)["choices"][0]
        if choice.get("finish_reason") == "length":
            return None
        if choice.get("finish_reason") == "content_filter":
            raise _failed("The writer's service cut its answer short, by its own filter.")
        content = choice["message"]["content"] or ""
        answer = content.rpartition("</think>")[2].partition("<think>")[0]  # Some models think aloud first.
    except (ValueError, LookupError, TypeError, AttributeError):
        raise _failed("The writer's answer was not a chat completion.") from None
    if not re.search(r"\w", answer):
        raise _failed("The writer's answer had no words in it.")
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", answer).split())


def _failed(message: str) -> Refusal:
    return Refusal("writer_failed", message)
