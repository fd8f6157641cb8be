# Messages, and installing into the cache. Every file here expects $root and $cache to be set.

: "${root:?}" "${cache:?}"

say() { printf 'dev: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

# Prints each argument as a line inside a frame that is hard to miss.
shout() {
    local rule
    printf -v rule '%79s' ''
    printf '%s\n' '' "${rule// /!}" "${@/#/!! }" "${rule// /!}" '' >&2
}

have() { command -v "$1" >/dev/null; }

# install_once FOLDER COMMAND...: fills FOLDER by COMMAND unless that has succeeded before.
# A conda prefix cannot be renamed into place, so a marker tells a whole folder from a half-made one.
install_once() (
    local folder=$1
    shift
    [[ -e $folder/.complete ]] && return
    mkdir -p "$cache" || return
    exec 9>"$cache/.lock"
    flock 9
    [[ -e $folder/.complete ]] && return
    rm -rf "$folder"
    if ! "$@" >&2; then
        rm -rf "$folder"
        return 1
    fi
    touch "$folder/.complete"
)
