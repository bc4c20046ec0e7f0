"""A campaign over HTTP, as much of it as an assistant may have."""

from typing import Any
from urllib.parse import urlsplit

import httpx

from domain.refusal import Refusal


class Campaign:
    """A GM's key reads as the whole table does, unless it is `with_secrets`. A player's reads as that player."""

    def __init__(self, url: str, key: str, with_secrets: bool) -> None:
        self._url = url
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {key}"},
            timeout=httpx.Timeout(120, connect=10),
            trust_env=url.startswith("https:"),  # A proxy could read the key in plain HTTP.
        )
        self.with_secrets, self._is_gm = with_secrets, self._is_gm_now()
        if with_secrets and not self._is_gm:
            raise Refusal("forbidden", "--gm needs a GM’s link, and this is a player’s. Leave --gm out.")
        self.may_propose = self._is_gm and not with_secrets

    def read(self, path: str, body: object = None, session: int | None = None, **query: str | int | None) -> Any:
        """Routes count sessions from 1. Here they have the numbers that screens show, in the answer too."""
        first = self._send("view")["view"].get("beginning", {}).get("first_session", 1)
        audience = "table" if self._is_gm and not self.with_secrets else None
        try:
            number = None if session is None else session - first + 1
            answer = self._send(path, body, first, audience=audience, session=number, **query)
        except Refusal as refusal:
            if first != 1 and session is not None and (session < first or refusal.code == "unknown_session"):
                message = f"There is no session {session}. The first is number {first}."
                raise Refusal("unknown_session", message) from None
            raise
        if not self._is_gm and self._is_gm_now():  # Then that answer may have secrets.
            raise Refusal("stale", "This seat has become a GM’s. Start `storyfold mcp` again.")
        return answer

    def propose(self, scene: int, text: str, cites: list[int], seen: int | None) -> Any:
        """The only request that records anything."""
        return self._send("drafts", {"scene": scene, "text": text, "cites": cites, "seen": seen})["drafts"][0]

    def _is_gm_now(self) -> bool:
        try:
            self._send("prep")
        except Refusal as refusal:
            if refusal.code != "forbidden":
                raise
            return False
        return True

    def _send(self, path: str, body: object = None, first: int = 1, **query: str | int | None) -> Any:
        def renumbered(part: dict[str, Any]) -> dict[str, Any]:
            return part | {"session": part["session"] + first - 1} if type(part.get("session")) is int else part

        given = {name: value for name, value in query.items() if value is not None}
        try:
            response = self._http.request("GET" if body is None else "POST", self._url + path, params=given, json=body)
            if response.is_success:
                return response.text if query.get("format") == "md" else response.json(object_hook=renumbered)
            code, message = response.json()["code"], response.json()["message"]
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError):  # Or something else answered.
            where = urlsplit(self._url).netloc
            raise Refusal(
                "unavailable", f"Storyfold does not answer at {where}. Check that it is running at that address."
            ) from None
        raise Refusal("wrong_key" if response.status_code == httpx.codes.UNAUTHORIZED else code, message)
