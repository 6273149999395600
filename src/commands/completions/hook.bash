# shellcheck shell=bash
# Offers stack names and context keys; fails where there are none.
_kumiki_names() {
    # Bash breaks words at `:` and `=`, and replaces only the last piece, $2.
    local before=${COMP_LINE:0:COMP_POINT-${#2}} words kept name
    # Without -r, read undoes backslashes. The dot stands in for the last piece.
    # shellcheck disable=SC2162
    read -a words <<<"${before//[\"\']/}."
    local last=$((${#words[@]} - 1))
    kept=${words[last]%.}

    COMPREPLY=()
    while IFS= read -r name; do
        name=${name#"$kept"}
        if [[ $before != *[\"\'] ]]; then
            printf -v name %q "$name"
        elif [[ $name == *[\"\'\\\$\`!]* ]]; then
            continue
        fi
        COMPREPLY+=("$name")
    done < <(kumiki complete-names --typed="$kept${2//\\/}" -- "${words[@]:1:last-1}" 2>/dev/null)

    ((${#COMPREPLY[@]})) || return 1
    [[ ${COMPREPLY[0]} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}
