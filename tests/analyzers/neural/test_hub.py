"""Downloads from a stand-in for the hub, through its real client."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from annotator.analyzers.neural.hub import download_encoder
from annotator.base.errors import UserError
from annotator.base.progress import Cancelled, silent

hub = pytest.importorskip("huggingface_hub")

MEGABYTE = 1 << 20
WEIGHTS = random.Random(0).randbytes(4 * MEGABYTE)


class Files(BaseHTTPRequestHandler):
    def do_HEAD(self, start=0):
        self.send_response(206 if start else 200)
        self.send_header("ETag", f'"{hashlib.sha256(WEIGHTS).hexdigest()}"')
        self.send_header("Content-Length", str(len(WEIGHTS) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(WEIGHTS) - 1}/{len(WEIGHTS)}")
        self.end_headers()

    def do_GET(self):
        asked = self.headers.get("Range", "0") if self.server.has_ranges else "0"
        self.server.starts.append(start := int(asked.removeprefix("bytes=").removesuffix("-")))
        self.do_HEAD(start)
        self.wfile.write(WEIGHTS[start:])


@pytest.fixture
def server(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        server.starts, server.has_ranges = [], True
        server.folder = tmp_path / "snapshots" / "revision"
        server.folder.mkdir(parents=True)
        address = f"http://127.0.0.1:{server.server_port}/"
        monkeypatch.setattr(hub, "snapshot_download", lambda *_, **__: server.folder)
        monkeypatch.setattr(hub, "hf_hub_url", lambda *_, **__: address)
        monkeypatch.setattr(hub.constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(hub.constants, "DOWNLOAD_CHUNK_SIZE", MEGABYTE)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def cancel_halfway():
    def cancel(done, total):
        if done > total / 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        download_encoder("some/encoder", cancel)


@pytest.mark.parametrize("has_ranges", [True, False])
def test_a_cancelled_download_goes_on_where_it_stopped(server, has_ranges):
    server.has_ranges = has_ranges
    cancel_halfway()
    assert not (server.folder / "model.safetensors").exists()
    reports = []
    folder = download_encoder("some/encoder", lambda *report: reports.append(report))
    assert server.starts == [0, 2 * MEGABYTE * has_ranges]
    assert reports[-1] == (4, 4)
    assert [file.read_bytes() for file in folder.iterdir()] == [WEIGHTS]


def test_a_damaged_beginning_is_noticed_and_fetched_again(server):
    cancel_halfway()
    (partial,) = server.folder.iterdir()
    partial.write_bytes(bytes(MEGABYTE))
    with pytest.raises(UserError, match="damaged"):
        download_encoder("some/encoder", silent)
    assert (download_encoder("some/encoder", silent) / "model.safetensors").read_bytes() == WEIGHTS
