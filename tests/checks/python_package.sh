#!/usr/bin/env bash
# Installs the last commit's Python package from git, and uses it as an application would. $1 holds pip and mypy.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$1/python" -m venv venv
venv/bin/pip install -q "git+file://$root"

# The README's example runs, and agrees with the stubs.
sed -n '/^```python$/,/^```$/p' "$root/README.md" | grep -v '^```' >app.py
[ "$(venv/bin/python app.py)" = '[101 102 255]' ]
"$1/mypy" --strict --python-executable venv/bin/python app.py
