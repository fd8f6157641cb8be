# Two network namespaces, each with its own host name and shared memory, stand for two machines. It needs root.

# on_machine NUMBER COMMAND...: the second has its own, empty workspace.
write_remote_shell() {
    cat >on_machine <<END
#!/bin/sh
number=\${1##*.}
shift
exec ip netns exec stoker-$$-\$number unshare --uts --ipc --mount sh -c "hostname machine\$number &&
    mount -t tmpfs none /dev/shm && { [ \$number = 1 ] || mount -t tmpfs none '$STOKER_WORKSPACE'; } &&
    { [ \$number = 1 ] || [ ! -d '$PWD/other' ] || mount --bind '$PWD/other' '$PWD/photos'; } && \$*"
END
    chmod +x on_machine
}

connect_machines() {
    local number
    for number in 1 2; do ip netns add "stoker-$$-$number"; done
    trap 'ip netns del "stoker-$$-1"; ip netns del "stoker-$$-2"' EXIT
    ip -n "stoker-$$-1" link add wire type veth peer name wire netns "stoker-$$-2"
    for number in 1 2; do
        ip -n "stoker-$$-$number" address add "10.77.0.$number/24" dev wire
        ip -n "stoker-$$-$number" link set wire up
        ip -n "stoker-$$-$number" link set lo up
    done
    mkdir -p "$STOKER_WORKSPACE"
    write_remote_shell
}

on_both() {
    ./on_machine 1 mpirun --allow-run-as-root --mca plm_rsh_agent "$PWD/on_machine" --host 10.77.0.1,10.77.0.2 \
        --bind-to none --mca mpi_yield_when_idle 1 "$stoker" "$@" --workspace "$STOKER_WORKSPACE" --json
}

check_machines() {
    local job=(quick-upscale --data "$PWD/photos" --set train.threads=1 --set train.precision=float32) status=0
    local events worst cut steps
    cp -r "$data/sr/T91" photos
    connect_machines

    "$stoker" train "${job[@]}" --name one --steps 100 --json >/dev/null 2>&1
    events=$(on_both train "${job[@]}" --name two --steps 100 2>/dev/null)
    verdict "two machines train one run: $(event progress '[.devices[].host] | join(", ")' <<<"$events")" \
        "$(event progress '[.devices[].host] | tojson' <<<"$events") == [\"machine1\", \"machine2\"]" || status=1
    worst=$(paste <("$stoker" history one --json | jq .loss) <("$stoker" history two --json | jq .loss) |
        jq -Rs '[split("\n")[:20][] | split("\t") | (.[0] | tonumber) / (.[1] | tonumber) - 1 | fabs] | max')
    verdict "its first 20 losses are within $worst of one process's" "$worst < 1e-5" || status=1

    on_both resume two --steps 1000000 >cut.json 2>/dev/null &
    until grep -qs '"validation","scores"' cut.json; do sleep 0.2; done
    ip -n "stoker-$$-2" link set wire down
    cut=$SECONDS
    while { ip netns pids "stoker-$$-1" && ip netns pids "stoker-$$-2"; } | xargs -r ps -o comm= -p | grep -qx stoker &&
        ((SECONDS - cut < 90)); do sleep 0.5; done
    verdict "with the wire cut, both processes end after $((SECONDS - cut)) s" "$((SECONDS - cut)) <= 60" || status=1
    { ip netns pids "stoker-$$-1" && ip netns pids "stoker-$$-2"; } | xargs -r kill -KILL
    wait || true
    ip -n "stoker-$$-2" link set wire up
    steps=$("$stoker" runs --json | jq 'select(.name == "two") | .step + 20')
    on_both resume two --steps "$steps" >/dev/null 2>&1
    on_both train "${job[@]}" --name unbroken --steps "$steps" >/dev/null 2>&1
    "$stoker" export two --out two.safetensors >/dev/null
    "$stoker" export unbroken --out unbroken.safetensors >/dev/null
    verdict "resumed, it ends with the bytes of a run that was not cut" \
        "$(cmp -s two.safetensors unbroken.safetensors && echo true || echo false)" || status=1

    cp -r "$data/sr/Set14/HR" other
    events=$(on_both train "${job[@]}" --name refused --steps 5 2>&1 || true)
    verdict "other data on the second machine is refused by name" \
        "$(grep -q 'on machine2: It finds other training files' <<<"$events" && echo true || echo false)" || status=1
    return $status
}
