# shellcheck shell=bash
# Sourced by the scripts that put voicehost on another Debian system, which may be for another processor.
# shellcheck source=scripts/machine.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/machine.sh"

PATH=$PATH:/usr/sbin:/sbin

# run_programs_of ARCHITECTURE: as root, have the kernel hand them to qemu, unless it does or need not.
run_programs_of() {
    local formats=/proc/sys/fs/binfmt_misc name=qemu-${processors[$1]}
    [[ $(uname -m) != "${processors[$1]}" ]] || return 0
    [[ -e $formats/register ]] || mount -t binfmt_misc none $formats
    [[ -e $formats/$name ]] || cat "/usr/lib/binfmt.d/$name.conf" >$formats/register
}

# install_project_for SUITE ARCHITECTURE FOLDER: voicehost and every extra, at the locked versions.
install_project_for() {
    local -A versions=([bookworm]=3.11 [trixie]=3.13) libc=([bookworm]=2_36 [trixie]=2_40)
    "$python" -m pip install --quiet --disable-pip-version-check --constraint "$root/requirements.lock" uv
    (cd "$root" && "$python" -m uv pip install --quiet --target "$3" --python "$python" --link-mode copy \
        --python-platform "${processors[$2]}-manylinux_${libc[$1]}" --python-version "${versions[$1]}" \
        --only-binary :all: --no-binary srt --no-binary voicehost --reinstall-package voicehost \
        --constraint requirements.lock ".[all]")
}

declare -A processors=([arm64]=aarch64 [amd64]=x86_64)
