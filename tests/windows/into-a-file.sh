#!/usr/bin/env bash
# into-a-file.sh COMMAND...: runs a test, and prints its output once it has ended. ctest waits for
# every process that holds its pipe, and now and then one of Wine's own outlives the test.
set -uo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
"$@" >"$log" 2>&1 </dev/null
status=$?
cat "$log"
exit "$status"
