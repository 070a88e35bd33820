"""Servers for the tests, each on a loopback port of its own: a real one, and one for faults."""

import json
import os
import socket
import subprocess
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.builders import document
from tests.jobs.suggesting.corpus import eventually, judgement

KEY = "sk-for-tests-only"


def judged_documents(count=12):
    """Unlike enough for each to have a fold of its own."""
    documents = [document(f"d{n}", f"Fine{n} lens{n} here{n}.", f"End{n}.") for n in range(count)]
    for n, doc in enumerate(documents):
        doc.layers["gold"] = (judgement(doc, f"lens{n}"),)
    return documents


def reply(content, finish="stop"):
    content = content if isinstance(content, str) else json.dumps(content)
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish}]}, {}


def refusal(status, message="no", param=None, **headers):
    return status, {"error": {"message": message, "param": param}}, headers


def last_word(sentence):
    """An answer that no other analyzer gives."""
    word = sentence.split()[-1].strip(".")
    return reply({"opinions": [{"feature": word, "polarity": "neutral", "strength": 3}]})


def _sentence(body):
    return json.loads(body["messages"][-1]["content"])["sentence"]


class Mock(ThreadingHTTPServer):
    """Gives the replies in `script`, then `last_word`. Each may be a function of the sentence."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.bodies, self.headers = [], [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def asked(self):
        return [_sentence(body) for body in self.bodies]

    def shown(self, number=-1):
        """The sentences of a request's examples."""
        turns = self.bodies[number]["messages"][1:-1:2]
        return [json.loads(turn["content"])["sentence"] for turn in turns]

    def handle_error(self, request, client_address):
        """A client that has given up is no fault of the test."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        mock.headers.append({name.lower(): value for name, value in self.headers.items()})
        mock.bodies.append(body := json.loads(self.rfile.read(int(self.headers["content-length"]))))
        answer = mock.script.pop(0) if mock.script else last_word
        if answer := answer(_sentence(body)) if callable(answer) else answer:
            status, body, headers = answer
            self.send_response(status)
            for name, value in {"content-type": "application/json", **headers}.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def llama_server():
    """The one that `scripts/llama.py` sets up. It wants `KEY`."""
    if not (folder := os.environ.get("ANNOTATOR_TEST_LLAMA")):
        pytest.skip("ANNOTATOR_TEST_LLAMA is not set")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} -t 1 -np 1 -c 4096 -n 300 --api-key {KEY}".split()
    command = [Path(folder, "bin", "llama-server"), "-m", Path(folder, "model.gguf"), *options]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def is_up():
        assert process.poll() is None
        try:
            (connection := HTTPConnection("127.0.0.1", port)).request("GET", "/health")
            return connection.getresponse().status == 200
        except OSError:
            return False

    try:
        eventually(is_up)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()
