# shellcheck shell=bash
_railyard_cli() {
    mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _railyard_cli railyard-cli
