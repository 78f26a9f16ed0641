"""Runs clang-tidy for scripts/lint: cached_tidy.py CLANG_TIDY BUILD_FOLDER JOBS FILE...

A source is skipped if it passed before with the same text, project headers, flags, checks and clang-tidy.
Paths are hashed relative to the checkout, so all clones share one cache. System headers are not hashed.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sundrift" / "tidy"
# Newer versions warn of __COUNTER__ in Catch2's macros, and of what libstdc++ 12 calls inside stable_sort.
WARNINGS = ["error", "no-unknown-warning-option", "no-c2y-extensions", "no-deprecated-declarations"]
OPTIONS = ["--quiet", *(f"--extra-arg=-W{name}" for name in WARNINGS)]
PROJECT_INCLUDE = re.compile(rb'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)


def flags_of(command):
    """What bears on the verdict: not the compiler, its output, or -Werror, which is always added."""
    words = shlex.split(command)
    return [word for word in words[1 : words.index("-o")] if word != "-Werror"]


def with_headers(source, flags):
    """The source and every project header that it includes, however indirectly."""
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    files = [source]
    for file in files:
        for name in PROJECT_INCLUDE.findall(file.read_bytes()):
            places = ((folder / name.decode()).resolve() for folder in [file.parent, *folders])
            header = next((place for place in places if place.is_file()), None)
            if header and header not in files:
                files.append(header)
    return files


def fingerprint(source, flags, version):
    configs = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    parts = [version, *OPTIONS, *flags]
    for file in with_headers(source, flags) + [config for config in configs if config.exists()]:
        parts += [str(file), hashlib.sha256(file.read_bytes()).hexdigest()]
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def remember(key):
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        (CACHE / key).touch()
    except OSError:
        pass  # without a cache the next run is only slower


def main(tidy, build, jobs, *names):
    entries = json.loads((Path(build) / "compile_commands.json").read_text())
    flags = {Path(entry["file"]).resolve(): flags_of(entry["command"]) for entry in entries}
    sources = sorted(Path(name).resolve() for name in names if name.endswith(".cpp"))
    for source in sources:
        if source not in flags:
            sys.exit(f"{source}: is not part of the build")
    version = re.search(r"version \S+", subprocess.check_output([tidy, "--version"], text=True)).group()

    def check(source):
        key = fingerprint(source, flags[source], version)
        if os.path.exists(CACHE / key):
            return "unchanged"
        result = subprocess.run([tidy, *OPTIONS, "-p", build, source], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return "failed"
        if key == fingerprint(source, flags[source], version):  # it may have been edited meanwhile
            remember(key)
        return "clean"

    with ThreadPoolExecutor(int(jobs)) as pool:
        verdicts = list(pool.map(check, sources))
    print("clang-tidy:", ", ".join(f"{verdicts.count(word)} {word}" for word in ("clean", "unchanged", "failed")))
    return 1 if "failed" in verdicts else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
