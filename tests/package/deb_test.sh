#!/usr/bin/env bash
# CPack's Debian package names its libraries, unpacks and runs. It needs the packages dpkg-dev and file.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

has dpkg-shlibdeps || skip "there is no dpkg-shlibdeps"
gmp=$(sed -n 's/^ARGMAP_gmp_LIBRARY:[A-Z]*=//p' "$build_folder/CMakeCache.txt")
[[ $gmp == /usr/lib/* ]] || skip "the libraries are not Debian's"

cpack --config "$build_folder/CPackConfig.cmake" -G DEB -B "$work/packages"
package=$(echo packages/argmap_*.deb)
[[ $(dpkg-deb --field "$package" Depends) == *libgmp* ]] || fail "the package does not depend on GMP"
[[ $(dpkg-deb --field "$package" Recommends) == *libgmp-dev* ]] || fail "the package does not recommend headers"
dpkg-deb --extract "$package" root
check_programs root/usr
