"""Finding an encoder's files: in a folder, in the Hugging Face cache or, if asked, on the hub."""

import hashlib
import io
from pathlib import Path
from typing import Any

from annotator.base.errors import UserError
from annotator.base.progress import Cancelled, Progress, silent

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
# Neither pickled weights nor Python files are ever fetched.
_WEIGHTS = "model.safetensors"
_NEEDED = [_WEIGHTS, "config.json", "tokenizer.json"]
_OPTIONAL = ["tokenizer_config.json", "special_tokens_map.json"]


def local_encoder(name: str) -> Path | None:
    """Where the encoder is on this computer, found without the network."""
    from huggingface_hub import try_to_load_from_cache

    if Path(name).is_dir():
        return Path(name)
    try:
        found = [try_to_load_from_cache(name, file) for file in _NEEDED]
    except ValueError:
        return None
    return Path(str(found[0])).parent if all(isinstance(f, str) for f in found) else None


def download_encoder(name: str, progress: Progress | None = None) -> Path:
    """It goes on where an earlier download stopped.

    Without `progress`, the hub's client shows its own on standard error.
    """
    from filelock import FileLock, Timeout
    from huggingface_hub import snapshot_download

    try:
        small = [file for file in _NEEDED + _OPTIONAL if file != _WEIGHTS]
        quiet = _reporting(silent) if progress else None
        folder = Path(snapshot_download(name, allow_patterns=small, tqdm_class=quiet))
        with FileLock(folder.parent.with_name("weights.lock"), blocking=False):
            if not (folder / _WEIGHTS).is_file():
                _download_weights(name, folder, progress)
        return folder
    except Cancelled:
        raise
    except Timeout as error:
        raise UserError(f"“{name}” is already being downloaded by another program.") from error
    except Exception as error:  # The hub's client raises those of its HTTP library too.
        reason = str(error).strip().partition("\n")[0]
        raise UserError(f"“{name}” is no folder, and cannot be downloaded: {reason}") from error


def _download_weights(name: str, folder: Path, progress: Progress | None) -> None:
    """`hf_hub_download` throws an unfinished file away. The folder is named by its revision."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    url = hf_hub_url(name, _WEIGHTS, revision=folder.name)
    known, partial = get_hf_file_metadata(url), folder / f"{_WEIGHTS}.partial"
    partial.touch()
    with partial.open("r+b") as file:
        http_get(
            url,
            file,
            resume_size=file.seek(0, io.SEEK_END),
            headers=build_hf_headers(),
            expected_size=known.size,
            tqdm_class=_reporting(progress) if progress else None,
        )
        file.seek(0)
        # The hub names a large file by its SHA-256, and a small one by a shorter digest.
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if len(known.etag or "") == len(digest) and known.etag != digest:
        partial.unlink()
        raise OSError("the file arrived damaged. Please try again.")
    partial.replace(folder / _WEIGHTS)


def _reporting(progress: Progress) -> Any:
    """A class of progress bar that shows nothing, and reports megabytes."""
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Reporting(tqdm):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*arguments, **options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float = 1) -> None:
            super().update(n)
            progress(int(self.n) >> 20, int(self.total or 0) >> 20)

    return Reporting
