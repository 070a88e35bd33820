import random

import pytest

from benchmarks.kills import JOBS, kill_and_check, new_project


@pytest.mark.parametrize("job", JOBS)
def test_a_killed_process_loses_nothing_that_it_acknowledged(tmp_path, job):
    root, chance = new_project(tmp_path, job), random.Random(1)
    for _ in range(3 if job == "editing" else 1):
        acknowledged, found = kill_and_check(job, root, chance)
        assert 0 < acknowledged <= found <= acknowledged + 1
