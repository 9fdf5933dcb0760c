import json

import psutil
import pytest

from tests.arena.commands import records_in, report, start, wait_for_records

distributed = pytest.importorskip("distributed")


def test_a_cluster_that_loses_a_worker_midway_gives_the_same_results(tmp_path):
    arguments = "medium guests:Seeded --games 60 --seed 4 --records"
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path / "scratch",
    ) as cluster:
        folder = tmp_path / "cluster"
        process = start(arguments, folder, "--scheduler", cluster.scheduler_address, "--json")
        wait_for_records(process, folder, 3)
        psutil.Process(cluster.workers[0].pid).kill()
        assert len(records_in(folder)) < 60
        out, errors = process.communicate()
    assert process.returncode == 0, errors
    assert json.loads(out) == report(arguments, tmp_path / "here", "--workers", 1)
    assert records_in(folder) == records_in(tmp_path / "here")
