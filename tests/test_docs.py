import re

from handrail.cli.home import open_shelf
from handrail.paths import DATA_ROOT


def test_the_first_pack_in_the_manual_runs(office, tmp_path):
    manual = (DATA_ROOT / "docs" / "packs.md").read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL):
        (tmp_path / "acme" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "acme" / name).write_text(text, "utf-8")
    with open_shelf() as shelf:
        shelf.install(tmp_path / "acme")
    assert office.say("holiday from 15 to 19 March").one("policy")["rule"] == "short-notice"
    assert office.say("yes").said.endswith("is with your manager.")
    assert office.say("holiday from 1 June to 30 July").one("branch")["reason"].endswith("asked, 20 allowed")


def test_links_between_the_pages_lead_somewhere():
    for page in [DATA_ROOT / "README.md", *(DATA_ROOT / "docs").glob("*.md")]:
        for file, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
                assert anchor in [each.lower().replace(" ", "-") for each in headings], (
                    f"{page.name}: {anchor}"
                )
