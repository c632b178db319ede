import hashlib
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from types import SimpleNamespace

import psutil
import pytest

from handrail import paths
from handrail.errors import Cancelled, HandrailError
from handrail.models import download
from handrail.models.add import add
from handrail.models.checkpoint import stored_tensors
from handrail.models.library import choose_models
from handrail.models.pull import pull, recommended
from handrail.models.storage import writing_models
from support.proxies import system_proxy

LARGE = "Large-Q8_0.gguf"


def quiet(*_):
    pass


def requests_for(hub, model):
    return [(revision, start) for name, revision, start in hub.requests if name == model]


def test_the_default_and_the_embedder_arrive_with_progress(hub, models_folder, published):
    reports = []
    size = (published / "large" / LARGE).stat().st_size
    assert (recommended().name, recommended().size) == ("Large Q8_0", 2 * size)

    assert pull(None, lambda *report: reports.append(report)) == []

    assert (models_folder / LARGE).read_bytes() == (published / "large" / LARGE).read_bytes()
    assert choose_models(None).notice is None
    assert ("Downloading Large", size, size) in reports
    assert recommended().size == 0


def test_a_second_pull_asks_the_hub_nothing(hub):
    pull(None, quiet)
    hub.requests.clear()
    pull(None, quiet)
    assert hub.requests == []


def test_a_refused_default_falls_back_and_says_so(hub, models_folder):
    hub.statuses["large"] = 403

    [notice] = pull(None, quiet)

    assert "403" in notice and "Spare is used instead" in notice and "models pull large" in notice
    assert choose_models(None).language.id == "spare"
    assert not list(models_folder.rglob("*.safetensors"))


def test_a_machine_short_of_memory_never_falls_back_to_a_larger_model(hub, monkeypatch):
    pull("large", quiet)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=2**20))
    hub.statuses["small"] = 403

    [notice] = pull(None, quiet)

    assert "Spare is used instead" in notice
    assert choose_models(None).language.id == "spare"


def test_a_named_model_never_falls_back(hub):
    hub.statuses["large"] = 403
    with pytest.raises(HandrailError, match=r"Large can't be downloaded.*403.*models add"):
        pull("large", quiet)
    assert {model for model, _, _ in hub.requests} == {"large"}


def test_a_hub_that_is_down_is_named(hub):
    hub.statuses = {"large": 503, "spare": 503}
    with pytest.raises(HandrailError, match=r"127\.0\.0\.1.* can't be reached \(HTTP 503\)"):
        pull(None, quiet)


def test_a_mirror_that_has_only_main_will_do(hub):
    hub.revisions = {"main"}
    pull("large", quiet)
    assert requests_for(hub, "large") == [("pinned", 0), ("main", 0)]


def test_a_file_with_the_wrong_hash_is_not_kept(hub, models_folder):
    hub.tampered.add("large")
    with pytest.raises(HandrailError, match="SHA-256"):
        pull("large", quiet)
    assert not list(models_folder.rglob("*.gguf"))


def test_dropped_connections_are_resumed(hub):
    hub.bytes_per_connection = [1000] * 4
    pull("large", quiet)
    assert [start for _, start in requests_for(hub, "large")] == [0, 1000, 2000, 3000, 4000]


def test_a_hub_that_ignores_ranges_still_gives_the_right_file(hub, models_folder, published):
    hub.bytes_per_connection, hub.honours_ranges = [1000], False
    pull("large", quiet)
    assert (models_folder / LARGE).read_bytes() == (published / "large" / LARGE).read_bytes()


def test_a_stalled_default_is_kept_for_later_rather_than_abandoned_for_the_fallback(hub, models_folder):
    hub.bytes_per_connection = [1000, 0, 0, 0]
    with pytest.raises(HandrailError, match="models pull large` to go on"):
        pull(None, quiet)
    assert not (models_folder / LARGE).exists() and not requests_for(hub, "spare")

    pull(None, quiet)
    assert requests_for(hub, "large")[-1] == ("pinned", 1000)


def test_a_damaged_partial_download_is_started_again(hub, models_folder):
    staging = models_folder / "downloads" / "large"
    staging.mkdir(parents=True)
    (staging / LARGE).write_bytes(b"junk")
    pull("large", quiet)
    assert requests_for(hub, "large") == [("pinned", 4), ("pinned", 0)]


def test_cancelling_keeps_what_has_arrived(hub, models_folder):
    cancel = threading.Event()
    hub.bytes_per_connection = [1000]
    with pytest.raises(Cancelled):
        pull("large", lambda _task, done, _total: done and cancel.set(), cancel)
    assert not (models_folder / LARGE).exists()

    pull("large", quiet)
    assert requests_for(hub, "large")[-1] == ("pinned", 1000)


@pytest.mark.parametrize("ending", [b"", b"junk"])
def test_a_damaged_model_is_replaced(hub, models_folder, published, ending):
    whole = (published / "large" / LARGE).read_bytes()
    (models_folder / LARGE).write_bytes(whole[:-4] + ending)
    pull("large", quiet)
    assert (models_folder / LARGE).read_bytes() == whole


def test_two_pulls_at_once_download_once(hub):
    waiting = [threading.Event(), threading.Event()]
    with ThreadPoolExecutor() as pool:
        with writing_models(quiet):
            pulls = [pool.submit(pull, "large", lambda *_, event=event: event.set()) for event in waiting]
            assert all(event.wait(60) for event in waiting)
        assert [future.result() for future in pulls] == [[], []]
    assert [model for model, _, _ in hub.requests] == ["large", "embedder"]


def test_a_full_disk_is_noticed_before_the_download(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(HandrailError, match=r"Large needs .*HANDRAIL_MODELS"):
        pull(None, quiet)
    assert hub.requests == []


def test_a_models_folder_that_is_a_file(hub, models_folder):
    models_folder.rmdir()
    models_folder.touch()
    with pytest.raises(HandrailError, match="HANDRAIL_MODELS"):
        pull(None, quiet)


def test_a_mistyped_id_gets_a_suggestion(hub):
    with pytest.raises(HandrailError, match="Did you mean large"):
        pull("lagre", quiet)


@pytest.fixture
def slept(monkeypatch):
    seconds = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=seconds.append, time=lambda: 1e9))
    return seconds


@pytest.mark.parametrize(
    ("retry_after", "waits"),
    [(["90"], [90]), ([formatdate(1e9 + 45, usegmt=True)], [45]), ([None, "soon", None, None], [2, 2, 4, 8])],
)
def test_a_busy_hub_is_waited_for_and_that_is_said(hub, models_folder, slept, retry_after, waits):
    tasks, hub.busy = [], list(retry_after)
    assert pull(None, lambda task, *_: tasks.append(task)) == []
    assert (models_folder / LARGE).exists() and sum(slept) == sum(waits)
    assert f"Waiting {waits[-1]} s for the busy hub (10 minutes at most)" in tasks


@pytest.mark.parametrize(("retry_after", "waited"), [(["3600"], 0), (["250"] * 3, 500), (["0"] * 601, 600)])
def test_the_wait_has_a_limit_and_brings_no_lesser_model(hub, slept, retry_after, waited):
    hub.busy = list(retry_after)
    with pytest.raises(HandrailError, match=r"busy \(HTTP 429\) for longer than the 10 minutes"):
        pull(None, quiet)
    assert sum(slept) == waited and not requests_for(hub, "spare")


def test_the_wait_can_be_cancelled(hub, slept):
    cancel, hub.busy = threading.Event(), ["300"]
    with pytest.raises(Cancelled):
        pull(None, lambda task, *_: task.startswith("Waiting") and cancel.set(), cancel)
    assert slept == [1]


def test_a_mirror_on_the_bypass_list_is_reached_directly(hub, models_folder):
    with system_proxy(bypass=["*.example.com"]) as proxy, pytest.raises(HandrailError, match="HTTP 502"):
        pull("large", quiet)
    assert proxy.seen and not hub.requests
    with system_proxy(bypass=["*.0.0.1"]) as proxy:
        pull("large", quiet)
    assert (models_folder / LARGE).exists() and not proxy.seen


def test_a_converted_model_that_is_damaged_inside_is_replaced(hub):
    pull("spare", quiet)
    file = choose_models("spare").language.path
    whole = file.read_bytes()
    file.write_bytes(whole[:-4] + b"junk")
    pull("spare", quiet)
    assert file.read_bytes() == whole


def test_a_conversion_from_another_machine_is_not_held_to_this_ones_hash(hub, tmp_path):
    pull("spare", quiet)
    other = tmp_path / "other.gguf"
    other.write_bytes(choose_models("spare").language.path.read_bytes()[:-4] + b"else")
    add(other, quiet)
    hub.requests.clear()
    pull("spare", quiet)
    assert hub.requests == []


def test_an_entrys_adapter_is_added_to_its_weights_and_a_damaged_one_is_refused(
    hub, models_folder, published
):
    name = next(key for key in stored_tensors(published / "spare") if key.endswith("q_proj.weight"))
    rows, columns = stored_tensors(published / "spare")[name].shape
    module, folder = f"base_model.model.{name.removesuffix('.weight')}", paths.DATA_ROOT / "models" / "reader"
    header = {
        f"{module}.lora_A.weight": {"dtype": "F16", "shape": [1, columns], "data_offsets": [0, 2 * columns]},
        f"{module}.lora_B.weight": {
            "dtype": "F16",
            "shape": [rows, 1],
            "data_offsets": [2 * columns, 2 * (columns + rows)],
        },
    }
    text = json.dumps(header).encode()
    content = len(text).to_bytes(8, "little") + text + b"\x00\x3c" * (columns + rows)  # all ones
    folder.mkdir()
    (folder / "adapter_config.json").write_text('{"r": 1, "lora_alpha": 1}')
    pull("spare", lambda *_: None)
    untuned = (file := models_folder / "Spare-Q8_0.gguf").read_bytes()
    file.unlink()
    catalogue = folder.with_name("catalogue.toml")
    line = f'adapter = {{folder = "reader", sha256 = "{hashlib.sha256(content).hexdigest()}"}}'
    catalogue.write_text(catalogue.read_text().replace("[models.spare]", f"[models.spare]\n{line}"))
    (folder / "adapter_model.safetensors").write_bytes(content[:-1])
    with pytest.raises(HandrailError, match="missing or damaged"):
        pull("spare", lambda *_: None)
    (folder / "adapter_model.safetensors").write_bytes(content)
    pull("spare", lambda *_: None)
    assert file.read_bytes() != untuned and choose_models("spare").language.is_reader
