#!/usr/bin/env bash
# FetchContent builds the outside project from a git repository of the working tree's files.
# With --compile-only it stops short of building argmap's libraries again, which takes minutes.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

git -C "$source_folder" rev-parse --git-dir >/dev/null || skip "the source is not a git checkout"
mkdir repository
git -C "$source_folder" ls-files -z --cached --others --exclude-standard |
  tar -C "$source_folder" --null --ignore-failed-read -T - -cf - | tar -C repository -xf -
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --no-verify -m Snapshot

# Without optimisation, since only the build itself is in question.
CXXFLAGS="${CXXFLAGS:-} -O0" cmake -S repository/examples/outside -B outside -DCMAKE_BUILD_TYPE= \
  -DARGMAP_GIT_URL="file://$work/repository"
if [[ ${3:-} == --compile-only ]]; then
  cmake --build outside --target CMakeFiles/own_process.dir/own_process.cpp.o
  exit
fi
cmake --build outside --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
bash "$tests/outside_test.sh" outside "$build_folder/bin/argmap" "$source_folder/examples"

[[ ! -e outside/_deps/argmap-build/bin/argmap ]] || fail "the outside project built argmap's program too"
cmake --install outside --prefix prefix
[[ ! -e prefix ]] || fail "the outside project installed argmap too"
