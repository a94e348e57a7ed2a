"""`install.py ARGUMENT...` does what `pip install` would, several times faster, by way of uv.

uv ignores pip's settings, so they are handed over. Where one cannot be, or uv fails, pip installs.
This runs in a new environment, so it imports only the standard library.
"""

import ast
import os
import subprocess
import sys
from pathlib import Path

PIP = [sys.executable, "-m", "pip"]
PINS = ["--constraint", str(Path(__file__).parents[1] / "constraints.txt")]

# An address may hold a password, which `ps` would show in an option but not in a variable.
_AS_VARIABLES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
}
_AS_OPTIONS = {"cert", "constraint", "no-cache-dir"}
# These change neither what is installed nor where it comes from.
_HARMLESS = {
    "break-system-packages",
    "config-file",
    "default-timeout",
    "disable-pip-version-check",
    "progress-bar",
    "quiet",
    "require-virtualenv",
    "retries",
    "root-user-action",
    "timeout",
}


def pip_settings() -> dict[str, str]:
    """What `pip install` is told by its files and variables. Empty if that is unclear."""
    talkative = os.environ | {"PIP_QUIET": "0"}  # or a quiet pip would list nothing
    listed = subprocess.run([*PIP, "config", "list"], env=talkative, capture_output=True, text=True)
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}, ":env:": {}}  # last wins
    for line in listed.stdout.splitlines():
        key, _, quoted = line.partition("=")
        section, _, name = key.partition(".")
        if section in sections:
            value = ast.literal_eval(quoted).strip()
            if sections[section].setdefault(name, value) != value:
                return {}  # two files disagree, and from 25.2 pip does not list which prevails
    return {name: value for some in sections.values() for name, value in some.items() if value}


def uv_can_obey(settings: dict[str, str]) -> bool:
    is_whole = "quiet" in settings  # which `pip_settings` has set itself
    return is_whole and settings.keys() <= {*_AS_VARIABLES, *_AS_OPTIONS, *_HARMLESS}


def install_with_uv(arguments: list[str], settings: dict[str, str]) -> int:
    """uv gets these `settings` of pip's, and none of its own but the place of its cache."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-config", *PINS]
    command += ["--python", sys.executable, "--index-strategy", "unsafe-best-match"]  # as pip's
    for path in settings.get("constraint", "").split():
        command += ["--constraint", path]
    if "cert" in settings:
        command += ["--cert", os.path.expanduser(settings["cert"])]
    if "no-cache-dir" in settings:
        command += ["--no-cache"]
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("UV_") or name == "UV_CACHE_DIR"
    }
    for name in settings.keys() & _AS_VARIABLES:
        separator = "," if name == "find-links" else " "
        values = map(os.path.expanduser, settings[name].split())
        variables[_AS_VARIABLES[name]] = separator.join(values)
    return subprocess.call([*command, *arguments], env=variables)


def install_with_pip(arguments: list[str]) -> int:
    return subprocess.call([*PIP, "install", "--quiet", "--no-compile", *PINS, *arguments])


def install(arguments: list[str]) -> int:
    """The exit status."""
    settings = pip_settings()
    has_uv = uv_can_obey(settings) and install_with_pip(["uv"]) == 0
    if has_uv and install_with_uv(arguments, settings) == 0:
        return 0
    print("Installing with pip in place of uv. This takes a few minutes.", flush=True)
    return install_with_pip(arguments)


if __name__ == "__main__":
    sys.exit(install(sys.argv[1:]))
