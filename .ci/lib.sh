# Helpers for the scripts in this folder, which source it.

step() {
  echo "== $*"
  "$@"
}

missing() { ! command -v "$1" >/dev/null; }

apt_get() { DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300 "$@" >/dev/null; }
