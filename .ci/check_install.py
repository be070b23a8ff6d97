"""Install from a wheel and from a git URL, then use the site from outside the checkout."""

import json
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from pathlib import Path

from tests.pages import soup
from tests.servers import Home, Server

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("mambassa_site", "referee", "rules")
PAGES = (
    "",
    "learn/",
    "rules/",
    "check/?h=AS-KS-JS-7S&h=7H-7D-7C-2S",
    "referee/",
    "practice/",
    "teach/",
)
PUBLISHED = ("referee", "check", "learn", "learn/start", "teach", "rules")
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def install(requirement, venv):
    run("uv", "venv", "--quiet", "--python", sys.executable, venv)
    run("uv", "pip", "install", "--quiet", "--python", venv, requirement)
    [installed] = venv.glob("lib/*/site-packages")
    files = run("git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES).splitlines()
    assert files
    assert [file for file in files if not (installed / file).exists()] == []
    return [str(venv / "bin" / "mambassa")]


def check_commands(home):
    assert "mambassa serve" in home.run().stdout
    assert json.loads(home.run("score", "--json", "AS KS JS 7S").stdout)["points"] == 38
    assert home.run("--version").stdout == f"Mambassa {VERSION}\n"


def check_publishing(home, target):
    """Returns the names of the files, so that a folder can be compared with an archive."""
    result = home.run("publish", target, patience=600)
    assert result.returncode == 0, result.stderr
    assert not home.folder.exists()
    if target.suffix == ".zip":
        with zipfile.ZipFile(target) as archive:
            target = target.with_suffix("")
            archive.extractall(target)
    for language, page in product(("ja", "en"), PUBLISHED):
        assert (target / language / page / "index.html").is_file(), (language, page)
    assert "マンバッサ" in (target / "ja/rules/index.html").read_text("utf-8")
    assert (target / "service-worker.js").is_file() and (target / "404.html").is_file()
    return {str(file.relative_to(target)) for file in target.rglob("[!.]*")}


def check_site(server):
    assert server.get("/healthz").status_code == 200
    files = set()
    for language, name in (("ja", "マンバッサ"), ("en", "Mambassa")):
        for path in PAGES:
            answer = server.get(f"/{language}/{path}")
            assert answer.status_code == 200, (language, path, server.output)
            page = soup(answer)
            assert name in page.title.text
            for tag in page.select("[src], link[href], use[href]"):
                files.add((tag.get("src") or tag["href"]).partition("#")[0])
    files.discard("")
    assert {Path(file).suffix for file in files} >= {".css", ".js", ".svg"}
    for file in files:
        assert file.startswith("/") and not file.startswith("//"), f"{file} needs the network"
        assert server.get(file).status_code == 200, file


def check(requirement, venv, target):
    home = Home(f"{venv}-data", sqlite=True, program=install(requirement, venv))
    check_commands(home)
    published = check_publishing(home, target)
    with closing(Server(home)) as server:
        check_site(server.wait())
        assert server.stop() == 0
    print(f"Installed from {venv.name}: the commands work, and the site is published and served.")
    return published


def main():
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as threads:
        scratch = Path(name)
        run("uv", "build", "--quiet", "--out-dir", scratch)
        [wheel] = scratch.glob("*.whl")
        url = f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD').strip()}"
        # Side by side, because publishing is slow.
        from_wheel = threads.submit(check, wheel, scratch / "wheel", scratch / "folder")
        from_git = threads.submit(check, url, scratch / "git", scratch / "archive.zip")
        assert from_wheel.result() == from_git.result()


if __name__ == "__main__":
    main()
