"""scripts/machine.sh, where sudo wants a password."""

import subprocess
from pathlib import Path

# Root never needs sudo, so the copy is given another user's id. Nothing is installed: these stand in for the programs.
STAND_INS = """
dpkg-query() { false; }
apt-get() { false; }
make_venv() { mkdir -p "$venv"; }
sudo() { [[ $PASSWORD ]] && echo "$*" >> "$root/as-root"; }
play_packages=(flite espeak-ng)
"""


def test_packages_that_an_unattended_run_could_not_install_come_with_the_next_run_that_can(tmp_path):
    script = tmp_path / "scripts/machine.sh"
    script.parent.mkdir()
    original = Path(__file__).parents[1] / "scripts/machine.sh"
    script.write_text(original.read_text().replace("EUID", "1000") + STAND_INS)

    def run(step, password=""):
        command = ["bash", "-ec", f'PASSWORD={password}; source "$0"; {step}', script]
        return subprocess.run(command, capture_output=True, text=True, check=True, start_new_session=True).stderr

    assert "at a terminal, or as root run: apt-get install flite espeak-ng" in run("set_up_base")
    assert run("install_owed_packages") == ""
    assert not (tmp_path / "as-root").exists()
    assert run("install_owed_packages", "given") == "Installing system packages: flite espeak-ng\n"
    assert (tmp_path / "as-root").read_text().endswith("--no-install-recommends flite espeak-ng\n")
    assert run("install_owed_packages", "given") == ""
