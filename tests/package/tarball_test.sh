#!/usr/bin/env bash
# CPack's tarball unpacks and runs.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build_folder/CPackConfig.cmake" -G TGZ -B "$work/packages"
mkdir prefix
tar -xzf packages/argmap-*.tar.gz -C prefix --strip-components=1
check_programs prefix
