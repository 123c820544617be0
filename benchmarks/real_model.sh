#!/usr/bin/env bash
# Runs the bot against a real OpenAI-compatible server: llama.cpp with a small model, on loopback.
# The first run downloads about 1 GB into the user's cache. No install's data is touched.
set -euo pipefail
cd "$(dirname "$0")/.."

python=${PYTHON:-.venv/bin/python}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/supportbot/real-model
model=$cache/smollm2-360m-instruct-q8_0.gguf
mkdir -p "$cache"

server=$(command -v llama-server || echo "$cache/llama/bin/llama-server")
if [[ ! -x $server ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Put llama.cpp's llama-server on PATH, or install micromamba so that it can be fetched." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$cache/llama" --channel conda-forge "llama.cpp=*=cpu*"
fi

if [[ ! -f $model ]]; then
    "$python" -m pip install --quiet --upgrade --no-deps --target "$cache/python" gguf
    PYTHONPATH=$cache/python "$python" benchmarks/smollm_gguf.py "$model"
fi

work=$(mktemp -d)
port=$("$python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
"$server" --model "$model" --host 127.0.0.1 --port "$port" --ctx-size 4096 >"$work/server.log" 2>&1 &
server_id=$!
trap 'kill "$server_id" 2>/dev/null && wait "$server_id"; rm -rf "$work"' EXIT

export SUPPORTBOT_DATA_DIR=$work DATABASE_URL=sqlite:///$work/supportbot.sqlite3 CELERY_BROKER_URL=memory://
export OPENAI_BASE_URL=http://127.0.0.1:$port/v1 OPENAI_API_KEY=
export SUPPORTBOT_MODEL=smollm2 SUPPORTBOT_VOICE_MODEL=smollm2
"$python" manage.py setup --pack shop >/dev/null

if ! curl --silent --fail --retry 60 --retry-delay 1 --retry-connrefused "http://127.0.0.1:$port/health" >/dev/null; then
    echo "llama-server did not start:" >&2
    tail "$work/server.log" >&2
    exit 1
fi
"$python" -m benchmarks.real_model
