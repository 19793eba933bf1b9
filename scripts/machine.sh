# shellcheck shell=bash
# Sourced by the other scripts: sets this machine up, once. Messages go to standard error, and standard input and
# the working directory are left alone.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv
python=$venv/bin/python

# libatomic1 is for Vosk on 64-bit Arm, libasound2-plugins lets PortAudio reach a sound server, libspeexdsp1 cancels
# the host's echo, and the two utils move the volume.
play_packages=(
    alsa-utils ca-certificates espeak-ng flite libasound2-plugins libatomic1 libportaudio2 libspeexdsp1 pulseaudio-utils
    python3 python3-venv
)
owed_packages=()

tell() { printf '%s\n' "$*" >&2; }

fail() { tell "$*" && exit 1; }

state_of() { { echo "$root $*"; cat "$root"/{pyproject.toml,requirements.lock,scripts/machine.sh}; } | cksum; }

# is_done NAME COMMAND...: whether a step has succeeded for this folder and these requirements.
is_done() { [[ -x $python && -f $venv/.set-up-$1 && $(<"$venv/.set-up-$1") == "$(state_of "${@:2}")" ]]; }

# once NAME COMMAND...: run a step unless it has.
once() {
    is_done "$@" && return
    "${@:2}" </dev/null >&2 || return
    state_of "${@:2}" >"$venv/.set-up-$1"
}

is_raspberry_pi() { grep -qs 'Raspberry Pi' /proc/device-tree/model; }

# sudo may want a password, as it does on Raspberry Pi OS, and can ask only at a terminal.
can_be_root() { ((EUID == 0)) || sudo -n true 2>/dev/null || { command -v sudo >/dev/null && (: </dev/tty) 2>/dev/null; }; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

missing_packages() {
    local package
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || echo "$package"
    done
}

require_packages() {
    command -v apt-get >/dev/null || return 0
    local missing apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    if ! can_be_root; then
        tell "I cannot use sudo here, as there is no terminal for its password or no sudo."
        tell "Run this again at a terminal, or as root run: apt-get install ${missing[*]}"
        owed_packages+=("${missing[@]}")
        return 1
    fi
    tell "Installing system packages: ${missing[*]}"
    as_root true || { owed_packages+=("${missing[@]}") && return 1; }
    "${apt[@]}" update || true # one unreachable source need not stop the rest
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null && return
    tell "That failed. As root, run: apt-get install ${missing[*]}"
    return 1
}

# A failure is only reported: typed play needs none of these, and voicehost names whichever it misses.
install_packages() { require_packages "$@" || true; }

# What lacked only sudo's password is installed by the first run that can ask for it.
install_owed_packages() {
    [[ -f $venv/.owed-packages ]] && can_be_root || return 0
    local owed
    mapfile -t owed <"$venv/.owed-packages"
    rm "$venv/.owed-packages"
    install_packages "${owed[@]}" </dev/null >&2
    remember_owed_packages
}

remember_owed_packages() { ((${#owed_packages[@]} == 0)) || printf '%s\n' "${owed_packages[@]}" >"$venv/.owed-packages"; }

make_venv() {
    "$python" -m pip --version >/dev/null 2>&1 && return
    local candidate options=(--clear)
    # lgpio, which the buttons need, has no wheel for Python 3.13, so a Pi uses the system's.
    is_raspberry_pi && options+=(--system-site-packages)
    for candidate in python3 /usr/bin/python3 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$candidate" -m venv "${options[@]}" "$venv"
            return
        fi
    done
    tell "voicehost needs Python 3.11 or later, with venv. Install it, and run this again."
    return 1
}

# install_project [EXTRA,...]
install_project() {
    tell "Installing voicehost${1:+ with $1} in $venv"
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check --prefer-binary \
        --constraint requirements.lock --editable ".${1:+[$1]}") && return
    tell "That failed: pip's reasons are above."
    return 1
}

set_up_base() {
    if [[ $(getconf LONG_BIT) == 32 ]]; then
        tell "This system is 32-bit, and voicehost's packages need 64. On a Pi, install 64-bit Raspberry Pi OS."
        return 1
    fi
    install_packages "${play_packages[@]}"
    if is_raspberry_pi; then install_packages python3-lgpio; fi
    make_venv && remember_owed_packages
}
