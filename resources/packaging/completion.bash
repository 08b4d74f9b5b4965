# shellcheck shell=bash
# The program answers from its own table of commands, so there is nothing here to keep up to date.

_clawdcursor() {
    local word
    COMPREPLY=()
    while IFS= read -r word; do
        printf -v word %q "$word"
        COMPREPLY+=("$word")
    done < <("${1/#\~\//$HOME/}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -o default -F _clawdcursor clawdcursor
