#!/usr/bin/env bash
# Usage: outside_test.sh FOLDER ARGMAP EXAMPLES
# The programs of examples/outside, built in FOLDER, must print the known counts.
set -euo pipefail

diff - <("$1/own_process" || echo "exit code $?") <<'EOF'
k = 3: 4 full-dimensional regions, 4 cost vectors
k = 4: 10 full-dimensional regions, 8 cost vectors
k = 5: 32 full-dimensional regions, 16 cost vectors
k = 6: 130 full-dimensional regions, 32 cost vectors
k = 7: 652 full-dimensional regions, 64 cost vectors
EOF

# A feature that restates a built-in one gives the program's counts and parameters.
models=("$3"/knapsack/knapsack-[123].lp)
expected=$("$2" verify "${models[@]}")
printed=$("$1/own_feature" "${models[@]}")
diff <(sed -n 1,2p <<<"$expected") <(sed -n 2,3p <<<"$printed")
diff <(echo 2) <(grep -c '^Exactly [0-9]* regions' <<<"$printed")
