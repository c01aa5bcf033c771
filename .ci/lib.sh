# Helpers for the scripts in this folder, which source it.

# The linter caches findings with their absolute paths, and those of a checkout elsewhere match none of our exclusions.
# So the cache is named for the path, which also holds when the checkout is moved or copied.
export GOLANGCI_LINT_CACHE=$PWD/.cache/golangci-lint$PWD

step() {
  echo "== $*"
  "$@"
}

# check_module checks a Go module other than the main one. Further arguments go to `go vet`.
check_module() (
  config=$PWD/.golangci.yml
  cd "$1"
  go mod tidy -diff
  go vet "${@:2}" ./...
  golangci-lint run --config "$config" ./...
)

missing() { ! command -v "$1" >/dev/null; }

apt_get() { DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300 "$@" >/dev/null; }
