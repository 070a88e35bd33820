"""The addresses that this user has agreed to send text to, and their keys. No project has a say."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from annotator.base.errors import UserError
from annotator.base.user import Preferences

PREFIX = "llm:"
_SERVICE = "opinion-annotator"
_OPENAI = "https://api.openai.com/v1"


class Server(NamedTuple):
    model: str
    url: str

    @property
    def analyzer(self) -> str:
        return PREFIX + self.model


class Unanswered(UserError):
    """This sentence got no answer, but the next one may."""


def is_language_model(analyzer: str) -> bool:
    return f"{analyzer.lower()}:".startswith(PREFIX)


def model_of(analyzer: str) -> str:
    if not (model := analyzer[len(PREFIX) :].strip()):
        raise UserError("Name the language model, as in llm:gemma3.")
    return model


def address(url: str) -> str:
    """The one spelling under which an address is agreed to, shown and called."""
    url = url.strip()
    with suppress(ValueError):
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query:
            raise UserError("An address may hold no password and no “?”. Give the key separately.")
        plain = url.isascii() and url.isprintable() and not {" ", "\\"} & set(url)
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
            return f"{parts.scheme}://{parts.netloc.lower()}{path}"
    raise UserError("This is not a server's address. Write it like http://localhost:11434/v1.")


def is_exposed(url: str) -> bool:
    """Whether what is sent would cross a network without encryption."""
    parts = urlsplit(url)
    return parts.scheme == "http" and parts.hostname not in ("localhost", "127.0.0.1", "::1")


def connect_model(model: str, url: str, key: str = "") -> Server:
    """Agree that `llm:MODEL` sends text to this address. A key goes into the system's keyring."""
    import keyring

    server = Server(model_of(PREFIX + model), address(url))
    if key := _checked(key):
        with _keyring_faults():
            keyring.set_password(_SERVICE, server.url, key)
    _preferences().set(
        agreed=_table("agreed") | {server.url: "keyring" if key else _agreed(server.url) or ""},
        models=_table("models") | {server.model: server.url},
    )
    if not is_agreed(server.url):
        raise UserError("Your settings cannot be saved, so the address cannot be agreed to.")
    return server


def forget_server(url: str) -> None:
    """Take back the agreement to an address, and delete its key."""
    import keyring

    if (kept := _agreed(url := address(url))) is None:
        raise UserError(f"You have not agreed to {url}.")
    _preferences().set(agreed={its: key for its, key in _table("agreed").items() if its != url})
    if kept:
        with _keyring_faults(), suppress(keyring.errors.PasswordDeleteError):
            keyring.delete_password(_SERVICE, url)


def connected_models() -> list[Server]:
    return [Server(model, url) for model, url in _table("models").items() if is_agreed(url)]


def server_of(analyzer: str) -> Server:
    model = model_of(analyzer)
    for server in connected_models():
        if server.model == model:
            return server
    raise UserError(
        f"You have not agreed to an address for the language model “{model}”. "
        "Give one on the Analyzers page, or with the option --url."
    )


def agreed_addresses() -> list[str]:
    return [*_table("agreed")]


def is_agreed(url: str) -> bool:
    return _agreed(url) is not None


def key_for(url: str) -> str:
    """The environment's key belongs to the environment's address, as in OpenAI's own tools."""
    import keyring

    key = ""
    with suppress(UserError):
        if url == address(os.environ.get("OPENAI_BASE_URL") or _OPENAI):
            key = os.environ.get("OPENAI_API_KEY", "")
    if key:
        return _checked(key)
    with _keyring_faults():
        return (_agreed(url) and keyring.get_password(_SERVICE, url)) or ""


def _checked(key: str) -> str:
    """What cannot go into a header would be quoted in the HTTP library's complaint."""
    if not (key := key.strip()).isascii() or not key.isprintable():
        raise UserError("The key holds characters that no key has. Copy it again.")
    return key


@contextmanager
def _keyring_faults() -> Iterator[None]:
    from keyring.errors import KeyringError

    try:
        yield
    except KeyringError:
        raise UserError(
            "The system's keyring is missing or locked. Unlock it, or put the key in the variable "
            "OPENAI_API_KEY and its address in OPENAI_BASE_URL."
        ) from None


def _agreed(url: str) -> str | None:
    """Where its key is kept, if anywhere; None without agreement."""
    return _table("agreed").get(url)


def _table(name: str) -> dict[str, str]:
    table: dict[str, str] = _preferences().get(name, {})
    return table


def _preferences() -> Preferences:
    return Preferences("language-models")
