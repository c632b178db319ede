from click.testing import CliRunner

from handrail.cli.models import models
from support.tiny_models import write_tiny_qwen3


def run(*arguments):
    return CliRunner().invoke(models, arguments, catch_exceptions=False)


def test_pull_reports_on_standard_error_and_names_what_it_got(hub):
    hub.statuses["large"] = 403
    result = run("pull")
    assert result.stdout == "spare is installed.\n"
    assert "Downloading Spare: 100%" in result.stderr and "Spare is used instead" in result.stderr


def test_list_shows_the_state_of_each_model(hub, models_folder, tmp_path):
    run("pull", "small")
    assert 'model = "mine"' in run("add", str(write_tiny_qwen3(tmp_path / "mine.gguf", seed=7))).stdout
    (models_folder / "Spare-Q8_0.gguf").write_text("junk")

    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in run("list").stdout.splitlines() if line}

    assert rows["large"].startswith("Large Q8_0 default not installed")
    assert rows["small"].startswith("Small Q8_0 installed")
    assert rows["spare"].startswith("Spare Q8_0 fallback damaged")
    assert rows["mine"].startswith("mine added installed")
