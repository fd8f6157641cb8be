#!/usr/bin/env bash
# How packaging/dev installs the system's packages.
source "$(dirname "$0")/machine.sh"

test_installs_nothing_when_all_is_there() {
    with_conda
    expect_status 0 dev build
    expect_no_call apt-get
    expect_no_call sudo
}

test_names_and_installs_only_what_is_missing() {
    with_conda
    write_file uninstalled mold qt6-base-dev
    expect_status 0 dev build
    expect_output "Installing with apt: mold qt6-base-dev"
    expect_call "sudo apt-get install --yes --no-install-recommends mold qt6-base-dev"
    ! grep ^sudo calls | grep -v '^sudo apt-get ' || fail "sudo is for apt alone"
}

test_root_needs_no_sudo() {
    with_conda
    write_file uninstalled mold
    stand_in id 'echo 0'
    expect_status 0 dev build
    expect_call "apt-get install"
    expect_no_call sudo
}

test_without_sudo_gives_the_command_for_root() {
    write_file uninstalled mold
    rm bin/sudo
    expect_status 1 dev build
    expect_output "As root, run: apt-get install mold"
}

test_failed_install_stops_the_build() {
    write_file uninstalled mold
    stand_in apt-get 'exit 100'
    expect_status 1 dev build
    expect_output "apt could not install"
    expect_no_call "cmake -"
}

test_ubuntu_and_its_relatives_get_ubuntu_names() {
    with_conda
    write_file uninstalled libjpeg62-turbo-dev libjpeg-turbo8-dev
    local release
    for release in $'ID=ubuntu\nID_LIKE=debian\nVERSION_ID="24.04"' $'ID=linuxmint\nID_LIKE="ubuntu debian"'; do
        distribution "$release"
        expect_status 0 dev build
        expect_output "Installing with apt: libjpeg-turbo8-dev"
        expect_no_output libjpeg62
    done
}

test_other_distribution_gets_a_list() {
    with_conda
    distribution ID=fedora 'PRETTY_NAME="Fedora Linux 41"'
    expect_status 0 dev build
    expect_output "On Fedora Linux 41, have these:"
    expect_output "QCustomPlot 2.1"
    expect_no_call apt-get
}

test_release_with_an_old_qt_gets_the_list() {
    with_conda
    write_file uninstalled mold
    distribution ID=ubuntu 'VERSION_ID="22.04"'
    expect_status 0 dev build
    expect_output "Qt 6.4"
    expect_no_call apt-get
}

run_tests
