"""Builds target/dist/spillebord-VERSION-PLATFORM, as a .zip on Windows and a .tar.gz elsewhere."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMPLETIONS = {
    "bash": "spillebord.bash",
    "elvish": "spillebord.elv",
    "fish": "spillebord.fish",
    "powershell": "_spillebord.ps1",
    "zsh": "_spillebord",
}


def output(*command: str) -> str:
    run = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return run.stdout


def build() -> str:
    """The path of the program."""
    as_json = "--message-format=json-render-diagnostics"
    messages = output("cargo", "build", "--release", "--locked", as_json)
    built = (json.loads(line).get("executable") for line in messages.splitlines())
    return str(next(filter(None, built)))


def dependencies_licences(packages: list[dict[str, Any]]) -> Iterator[str]:
    """The notices of the crates that are compiled into the program."""
    tree = output("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for package in packages:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            yield "==== {name} {version} ({license}) ====".format(**package)
            for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPY", "NOTICE")):
                    yield file.read_text(encoding="utf-8", errors="replace")


def fill(folder: Path, program: str, packages: list[dict[str, Any]]) -> None:
    (folder / "completions").mkdir(parents=True)
    for file in Path(program), ROOT / "README.md", *ROOT.glob("LICENSE-*"):
        shutil.copy(file, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    texts = {"THIRD-PARTY-LICENSES": "\n\n".join(dependencies_licences(packages))}
    for shell, name in COMPLETIONS.items():
        texts[f"completions/{name}"] = output(program, "completions", shell)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


if __name__ == "__main__":
    platform = output("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", platform)
    )
    program = build()
    name = "-".join([*output(program, "--version").split(), platform])
    with tempfile.TemporaryDirectory() as staging:
        fill(Path(staging, name), program, metadata["packages"])
        archive = os.path.join(metadata["target_directory"], "dist", name)
        print(shutil.make_archive(archive, "zip" if os.name == "nt" else "gztar", staging, name))
