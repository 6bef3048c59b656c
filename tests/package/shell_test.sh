#!/usr/bin/env bash
# The installed man page and completion scripts. It needs man-db; zsh and fish are tried where they are found.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move prefix
share=$work/prefix/share
# shellcheck source=/dev/null
source "$share/bash-completion/completions/argmap"

# offers EXPECTED WORD...: the last word is the one being completed.
offers() {
  COMP_WORDS=(argmap "${@:2}")
  COMP_CWORD=$(($# - 1))
  _argmap
  [[ ${COMPREPLY[*]:-} == "$1" ]] || fail "after '${*:2}', bash offers '${COMPREPLY[*]:-}' and not '$1'"
}
offers verify ver
offers --version --v
offers 'bash zsh fish' --completion ''
offers --certificate verify study.toml --cert
offers '' regions --cert
offers json verify --format j
offers json verify --format = j
offers svg plot --format s
offers '' verify --output ''
offers '' verify stu

if has zsh; then zsh -n "$share/zsh/site-functions/_argmap"; fi
if has fish; then
  offered=$(fish --no-config -c "source '$share/fish/vendor_completions.d/argmap.fish'
                                 complete -C 'argmap verify --format j'")
  [[ $offered == json* ]] || fail "fish offers '$offered'"
fi

status=0
prefix/bin/argmap --completion bsh 2>error.txt || status=$?
[[ $status == 2 && $(<error.txt) == *"'bash'"* ]] || fail "an unknown shell gives $status: $(<error.txt)"

has man || skip "there is no man"
LC_ALL=C.UTF-8 MANWIDTH=100 man --warnings -l "$share/man/man1/argmap.1" >page.txt 2>warnings.txt
[[ ! -s warnings.txt ]] || fail "man warns: $(<warnings.txt)"
COMP_WORDS=(argmap '')
COMP_CWORD=1
_argmap
for word in "${COMPREPLY[@]}"; do
  [[ $word == -* ]] || word="argmap $word"
  grep -qF -- "$word" page.txt || fail "the man page lacks '$word'"
done
