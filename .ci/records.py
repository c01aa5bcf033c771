"""Holds a server's reading of real records to the expected.tsv in each of their folders.

Usage: records.py URL FOLDER...
"""

import csv
import hashlib
import json
import re
import sys
import urllib.request
import zipfile
from pathlib import Path


def post(url: str, body: bytes, kind: str) -> list[dict]:
    with urllib.request.urlopen(urllib.request.Request(url, body, {"Content-Type": kind})) as reply:
        return [json.loads(line) for line in reply]


def content(path: Path) -> bytes:
    if path.suffix != ".zip":
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(archive.read(name) for name in archive.namelist())


def figures(url: str, path: Path, columns: list[str]) -> dict[str, str]:
    """A folder is named for the variant of its games."""
    query = f"?variant={path.parent.name}&includeSource=true"
    messages = post(f"{url}/v1/games:checkPgn{query}", content(path), "application/octet-stream")
    reports = [message["report"] for message in messages if "report" in message]
    boards = " ".join(re.split(r"[ \[]", report["position"])[0] for report in reports)
    found = {
        "file": path.name,
        "games": len(reports),
        "verdict": "valid" if all(report["valid"] for report in reports) else "invalid",
        "plies": sum(report["plies"] for report in reports),
        "boards": hashlib.sha256(boards.encode()).hexdigest()[:16],
    }
    if "nodes" in columns:
        imports = (post(f"{url}/v1/games:import", json.dumps({"pgn": r["source"]}).encode(), "application/json") for r in reports)
        found["nodes"] = sum(len(reply[0]["game"]["nodes"]) for reply in imports)
    return {column: str(found[column]) for column in columns}


def main(url: str, *folders: str) -> int:
    rows = wrong = 0
    for folder in map(Path, folders):
        with (folder / "expected.tsv").open(encoding="utf-8") as table:
            for expected in csv.DictReader(table, delimiter="\t"):
                found = figures(url, folder / expected["file"], list(expected))
                rows += 1
                if found != expected:
                    wrong += 1
                    print(f"found    {found}\nexpected {expected}")
    print(f"{rows - wrong} of {rows} files of records are read as expected.")
    return 1 if wrong or not rows else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
