"""One request to a server, and every way in which it can fail, in words."""

import threading
import time
from contextlib import suppress
from typing import Any

import msgspec
import openai

from annotator.analyzers.llm.servers import Server, Unanswered, is_agreed, key_for
from annotator.base.errors import UserError
from annotator.base.progress import Cancelled

TIMEOUT = 300.0
PAUSES = (1.0, 4.0, 15.0, 40.0)
"""Seconds before a busy server is asked again, unless it names a time itself."""
_LONGEST_PAUSE = 120
_TOKENS = 2000
_HEADERS = {"host", "accept", "accept-encoding", "content-length", "content-type", "user-agent"}
_QUICK = 30
"""Seconds. A slower server may work through a queue, where more requests would time out."""


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class Client:
    def __init__(self, server: Server) -> None:
        self._server, self._key = server, ""
        self.has_room = False
        """Whether the server can be given several requests at a time."""
        self._was_busy = False
        self._options: dict[str, Any] = {"temperature": 0, "max_tokens": _TOKENS}
        direct = openai.DefaultHttpxClient(
            trust_env=False, follow_redirects=False, event_hooks={"request": [self._sign]}
        )
        # The library's retries would also repeat what timed out, and go on after a cancel.
        self._library = openai.OpenAI(
            base_url=server.url,
            api_key="none",
            http_client=direct,
            max_retries=0,
            timeout=openai.Timeout(TIMEOUT, connect=10),
        )

    def ask(
        self, messages: list[Any], schema: dict[str, Any], stopped: threading.Event
    ) -> str | None:
        """None if the answer was cut off. Once `stopped` is set, no further attempt is made."""
        pauses, pause = iter(PAUSES), 0.0
        while not stopped.wait(pause):
            if not is_agreed(url := self._server.url):
                raise UserError(f"You have not agreed to {url}.")
            self._key, start = key_for(url), time.monotonic()
            try:
                content = self._content(messages, schema)
            except openai.APIError as error:
                if error.param in self._options:  # Reasoning models refuse both options.
                    self._options.pop(error.param, None)
                    continue
                if (wanted := _pause(error, next(pauses, None))) is None:
                    raise self._fault(error) from None
                pause, self.has_room, self._was_busy = wanted, False, True
            else:
                self.has_room = not self._was_busy and time.monotonic() - start < _QUICK
                return content
        raise Cancelled

    def _content(self, messages: list[Any], schema: dict[str, Any]) -> str | None:
        form = {"name": "annotation", "strict": True, "schema": schema}
        body = self._options | {
            "model": self._server.model,
            "messages": messages,
            "response_format": {"type": "json_schema", "json_schema": form},
        }
        # As bytes, since the library's types check nothing of what a server sends.
        response = self._library.post("/chat/completions", body=body, cast_to=bytes)
        try:
            choice = msgspec.json.decode(response, type=_Completion).choices[0]
        except (msgspec.DecodeError, UnicodeError, IndexError):
            url = self._server.url
            raise UserError(f"What answers at {url} is not a language model's server.") from None
        return None if choice.finish_reason == "length" else choice.message.content or ""

    def _sign(self, request: Any) -> None:
        """The library adds keys and accounts from the environment, whatever the address."""
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"

    def _fault(self, error: openai.APIError) -> UserError:
        model, url = self._server
        if isinstance(error, openai.APITimeoutError):
            return UserError(f"The server at {url} did not answer in time.")
        if not isinstance(error, openai.APIStatusError):
            return UserError(f"No server answers at {url}, or its certificate is not valid.")
        said = str(error.body.get("message", "") if isinstance(error.body, dict) else error.body)
        said = said.replace(self._key, "…") if self._key else said
        said = " ".join("".join(c if c.isprintable() else " " for c in said).split())[:200]
        match status := error.status_code:
            case 401 | 403 if self._key:
                return UserError(f"The server at {url} does not accept the key for “{model}”.")
            case 401 | 403:
                return UserError(
                    f"The server at {url} wants a key. Give one on the Analyzers page, "
                    "or with “annotator llm connect”."
                )
            case 404:
                return UserError(f"There is no model “{model}” at {url}: “{said}”")
            case 429:
                return UserError(f"The rate limit or the credit at {url} is used up: “{said}”")
            case 400 | 413 | 422:
                return Unanswered(f"The server refused the request: “{said}”")
            case _ if 300 <= status < 400:
                return UserError(f"{url} redirects to another address, which is not followed.")
        return UserError(f"The server at {url} failed with status {status}: “{said}”")


def _pause(error: openai.APIError, usual: float | None) -> float | None:
    """How long to wait before asking again; None where that is of no use."""
    if usual is None or not isinstance(error, openai.RateLimitError | openai.InternalServerError):
        return None
    with suppress(ValueError):
        usual = float(error.response.headers.get("retry-after", ""))
    return usual if 0 <= usual <= _LONGEST_PAUSE else None
