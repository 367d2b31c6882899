"""Writes the licences of the crates and fonts in a build: licences.py TARGET FILE."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# The crate of this font has no file of its licence. egui's fonts bring the text.
INTER = "The typeface Inter is by the Inter Project Authors, under the SIL Open Font License 1.1, whose text is below."


def cargo(*arguments):
    command = ["cargo", *arguments, "--locked", "--manifest-path", ROOT / "Cargo.toml"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def built_crates(target):
    tree = cargo("tree", "--workspace", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    built = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [it for it in packages if it["source"] and (it["name"], "v" + it["version"]) in built]


def licence_texts(crate):
    for path in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
        is_of_font = path.parent.name == "fonts" and path.suffix == ".txt"
        if path.is_file() and path.suffix != ".rs" and (is_of_font or LICENCE_NAME.match(path.name)):
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def main(target, file):
    lines, users_of_text = ["Ticktoys is built with the following.", "", INTER, ""], {}
    for crate in built_crates(target):
        name = f"{crate['name']} {crate['version']}"
        source = f"https://crates.io/crates/{crate['name']}/{crate['version']}"
        lines.append(f"{name}: {crate['license'] or 'see below'}. Source: {source}")
        for text in licence_texts(crate):
            users_of_text.setdefault(text, {})[name] = None
    for text, users in users_of_text.items():
        lines += ["", "=" * 80, ", ".join(users), "=" * 80, "", text]
    Path(file).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
