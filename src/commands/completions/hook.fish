
# Prints stack names and context keys; fails where there are none. Fish does the matching.
function __fish_kumiki_names
    set -l words (commandline -opc)
    set -l flag (commandline -ct | string match -r -- '^--[^=]*=' | string trim -r -c =)
    kumiki complete-names -- $words[2..-1] $flag 2>/dev/null | string match -r '.+'
end

complete -c kumiki -f -n '__fish_kumiki_names >/dev/null' -a '(__fish_kumiki_names)'
