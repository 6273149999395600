# Offers stack names and context keys; fails where there are none.
_kumiki_names() {
    local -a names expl
    names=(${(f)"$(kumiki complete-names --typed="${(Q)PREFIX}" -- "${(@Q)words[2,CURRENT-1]}" 2>/dev/null)"})
    (( $#names )) || return 1
    local -a suffix
    [[ $names[1] == *= ]] && suffix=(-S '')
    _wanted names expl name compadd "${suffix[@]}" -a names
}
