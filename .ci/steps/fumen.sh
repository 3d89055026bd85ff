#!/usr/bin/env bash
# Checks the decoder against strings whose pages another implementation worked out.
set -euo pipefail
cases=../shared/fumen-cases.jsonl
if [[ ! -f $cases ]]; then
  echo "skipped: $cases is absent"
  exit 0
fi

python3 - "$1" "$cases" <<'END'
import json
import subprocess
import sys

with open(sys.argv[2], encoding="utf-8") as lines:
    cases = [json.loads(line) for line in lines]
failed = 0
for case in cases:
    run = subprocess.run([sys.argv[1], "fumen", "decode", case["fumen"]], capture_output=True, check=False)
    if run.returncode != 0 or json.loads(run.stdout) != {"pages": case["pages"]}:
        print("failed:", case["name"], run.stderr.decode())
        failed += 1
print(f"{len(cases) - failed} of {len(cases)} fumen cases hold")
sys.exit(failed > 0 or not cases)
END
