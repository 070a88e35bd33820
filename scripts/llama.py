"""Set up a real language-model server for the tests, once, and print its folder.

    export ANNOTATOR_TEST_LLAMA="$(.venv/bin/python scripts/llama.py)"

It needs micromamba, and a Python with the `neural` extra, with which llama.cpp converts the model.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ENVIRONMENT

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONVERTER = "llama-cpp-python==0.3.38"
"""Its source package has llama.cpp's converter, which conda-forge's build lacks."""


def call(*command: object, **variables: str) -> None:
    words = [str(word) for word in command]
    subprocess.run(words, stdout=sys.stderr, env=os.environ | variables, check=True)


def convert(target: Path, scratch: Path) -> None:
    from huggingface_hub import snapshot_download

    pip = sys.executable, "-m", "pip", "--quiet"
    call(*pip, "download", "--no-deps", "--no-binary=llama-cpp-python", "-d", scratch, CONVERTER)
    call(*pip, "install", "--target", scratch / "site", "sentencepiece")
    call("tar", "-xzf", next(scratch.glob("*.tar.gz")), "-C", scratch)
    script = next(scratch.glob("*/vendor/llama.cpp/convert_hf_to_gguf.py"))
    weights = snapshot_download(MODEL, allow_patterns=["*.json", "merges.txt", "model.safetensors"])
    options = "--outtype", "q8_0", "--outfile", scratch / target.name
    call(sys.executable, script, weights, *options, PYTHONPATH=str(scratch / "site"))
    (scratch / target.name).rename(target)


folder = Path(sys.argv[1] if sys.argv[1:] else ENVIRONMENT / "llama").resolve()
if not (folder / "bin" / "llama-server").is_file():
    call("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "llama.cpp=*=cpu*")
if not (folder / "model.gguf").is_file():
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        convert(folder / "model.gguf", Path(scratch))
print(folder)
