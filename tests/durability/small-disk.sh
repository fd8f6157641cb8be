#!/usr/bin/env bash
# Trains on a real file system of 4 MB, fills it and unmounts it: small-disk.sh STOKER
set -euo pipefail

if [[ -z ${STOKER_OWN_MOUNTS-} ]]; then
    if ! unshare --map-root-user --mount true; then
        echo "This system allows no mounts in a user namespace."
        [[ ${CI-} == true ]] && exit 1
        exit 77
    fi
    STOKER_OWN_MOUNTS=1 exec unshare --map-root-user --mount bash "$0" "$@"
fi

stoker=$1
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; cd /; umount -lq "$scratch/disk" "$scratch/spare" || true; rm -rf "$scratch"' EXIT
trap 'echo "Failed at line $LINENO"; tail -n 5 ./*.json ./*.err' ERR
cd "$scratch"
mkdir disk spare
mount -t tmpfs tmpfs /dev/shm
mount -t tmpfs -o size=4m tmpfs spare
mount --bind spare disk
export HOME=$scratch XDG_DATA_HOME=$scratch STOKER_WORKSPACE=$scratch/disk/workspace CUDA_VISIBLE_DEVICES=''
export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$scratch/no-bus

train() {
    exec "$stoker" train quick-upscale --json --batch 2 --set model.width=8 --set model.depth=1 --set data.crop=32 \
        --set train.threads=1 --set validation.every_steps=0 "$@"
}

# await CONDITION: until the newest progress event of the run meets that jq condition.
await() {
    for _ in {1..600}; do
        jq -es "map(select(.event == \"progress\")) | last | . != null and ($1)" run.json &>/dev/null && return
        sleep 0.1
    done
    return 1
}

fill() { cat /dev/zero >disk/filler 2>/dev/null || true; }

train --name run --steps 100000000 --save-every 200 >run.json 2>run.err &
await '.step > 0'

echo "A full disk pauses the run, which goes on by itself."
fill
await '.paused and .alert != null'
[[ $("$stoker" runs --json | jq -r .state) == paused ]]
rm disk/filler
await '.paused | not'

echo "So does a disk that is unmounted."
umount -l disk
await '.paused and (.alert | test("vanished"))'
[[ -z $(ls -A disk) ]]
mount --bind spare disk
await '.paused | not'

echo "The run can go on in another folder."
fill
await '.paused and .alert != null'
grep -q -- "stoker continue run --move-to" run.err
"$stoker" continue run --move-to roomy
await '.paused | not'
export STOKER_WORKSPACE=$scratch/roomy
"$stoker" stop run
wait $!

echo "It ends as an unbroken run does."
(train --name unbroken --steps "$(jq -s 'last.step' run.json)" >unbroken.json 2>&1)
for name in run unbroken; do
    "$stoker" export $name --out $name.safetensors
    "$stoker" history $name >$name.csv
done
cmp run.safetensors unbroken.safetensors
cmp run.csv unbroken.csv
