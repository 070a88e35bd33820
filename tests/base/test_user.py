from pathlib import Path

import pytest

from annotator.base import files, user
from tests.windows_rules import failing


@pytest.fixture
def kept(monkeypatch):
    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    user.Preferences().set(name="anna")
    return user.installation_id()


@pytest.mark.parametrize("times", [1, 99])
def test_a_lock_on_the_preferences_resets_nothing(kept, monkeypatch, times):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", failing(times, Path.read_bytes))
        user.Preferences().set(zoom=2)
        assert (user.Preferences().get("name"), user.installation_id()) == ("anna", kept)
        patch.setattr(user, "_last_read", {})
        user.installation_id()
    assert (user.Preferences().get("name"), user.installation_id()) == ("anna", kept)


def test_damaged_preferences_are_set_aside_and_not_lost(kept):
    file = user.data_folder() / "preferences.json"
    file.write_bytes(damaged := file.read_bytes()[:-1])
    user.Preferences().set(zoom=2)
    assert [each.read_bytes() for each in file.parent.glob("*.damaged-*")] == [damaged]
