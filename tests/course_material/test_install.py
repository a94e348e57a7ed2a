"""`make` installs with uv only where that obeys the user's settings for pip."""

import os
import subprocess
from types import SimpleNamespace

import pytest

import install

pytest.importorskip("pip", reason="an environment that uv made has no pip")


@pytest.fixture
def commands(monkeypatch):
    """Run the installer with these settings for pip, and give each installation that it starts."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # none of this machine's files

    def run(failing=(), **settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"PIP_{name.upper()}", value)
        started = []

        def call(command, env=None):
            started.append((f"{command[2]} {command[-1]}", command, env))
            return int(started[-1][0] in failing)

        monkeypatch.setattr(subprocess, "call", call)
        return install.install(["course"]), started

    return run


def test_uv_gets_pips_settings_and_not_its_own(commands, monkeypatch):
    monkeypatch.setenv("UV_INDEX", "https://elsewhere.example")
    index = "https://me:secret@mirror.example/simple"
    status, (first, (name, command, variables)) = commands(
        index_url=index, find_links="/a\n/b", cert="/my files/ca.pem", constraint="/c", quiet="2"
    )
    assert (status, first[0], name) == (0, "pip uv", "uv course")
    assert variables["UV_DEFAULT_INDEX"] == index and "secret" not in " ".join(command)
    assert variables["UV_FIND_LINKS"] == "/a,/b" and "UV_INDEX" not in variables
    assert command[command.index("--cert") + 1] == "/my files/ca.pem"
    assert command.count("--constraint") == 2 and "/c" in command


def test_a_variable_beats_the_install_section_which_beats_the_global_one(tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text(
        "[install]\none = install\ntwo = install\nthree =\n"
        "[global]\none = global\ntwo = global\nthree = global\nquiet = 3\n"
        "[download]\none = download\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_TWO", "variable")
    settings = install.pip_settings()
    assert [settings[name] for name in ("one", "two", "three")] == ["install", "variable", "global"]


@pytest.mark.parametrize(("second", "installer"), [("a", "uv course"), ("b", "pip course")])
def test_pip_installs_if_it_lists_two_values_of_a_setting(commands, monkeypatch, second, installer):
    listed = f":env:.quiet='0'\nglobal.index-url='a'\nglobal.index-url='{second}'\n"
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=listed))
    assert commands()[1][-1][0] == installer


@pytest.mark.parametrize("setting", ["no_index", "proxy", "require_hashes", "isolated"])
def test_pip_installs_if_it_has_any_other_setting(commands, setting):
    status, started = commands(**{setting: "1"})
    assert (status, [name for name, *_ in started]) == (0, ["pip course"])


@pytest.mark.parametrize("failing", [["pip uv"], ["uv course"], ["uv course", "pip course"]])
def test_pip_installs_if_uv_cannot_be_had_or_fails(commands, failing):
    status, started = commands(failing)
    assert started[-1][0] == "pip course"
    assert status == ("pip course" in failing)
