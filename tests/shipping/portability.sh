#!/usr/bin/env bash
# The portability check passes the source, and catches each kind of line that it is there for.
set -euo pipefail
check=$(dirname "$0")/../../scripts/check-portability
"$check"

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir -p "$tree"/{app,core/backends/x11,overlay,recorder,server}
while IFS= read -r line; do
    echo "$line" >"$tree/core/backends/x11/Allowed.cpp"
    echo "$line" >"$tree/server/Planted.cpp"
    if found=$("$check" "$tree" 2>/dev/null) || [[ $found != "server/Planted.cpp:1:$line" ]]; then
        echo "Not caught, or caught in the wrong place: $line"
        exit 1
    fi
done <<'LINES'
#include <unistd.h>
#include <csignal>
#include <QDBusConnection>
#include "core/backends/x11/X11Desktop.h"
#include <windows.h>
#include "core/backends/windows/system/Input.h"
HWND window;
#ifdef Q_OS_WIN
kill(pid, SIGTERM);
readFile("/proc/self/stat");
qEnvironmentVariable("DISPLAY");
open(":0");
name.endsWith(".desktop");
AtspiTrees& trees;
// The AT-SPI bus
LINES
