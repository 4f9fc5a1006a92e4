# shellcheck shell=bash
# mazewave itself knows what can come next; see `complete` in mazewave(1).
_mazewave() {
    local line current=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    while IFS= read -r line; do
        case $line in
        :files | :program)
            [ "$current" != = ] || current=
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
                compgen -f -- "$current"
                [ "$line" = :files ] || compgen -c -- "$current"
            )
            ;;
        *) COMPREPLY+=("${line%%$'\t'*}") ;;
        esac
    done < <("$1" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _mazewave mazewave
