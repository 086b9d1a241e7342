# Finds or installs the tools that Debian lacks. Other scripts source it.

# Prints the path of a program, from PATH or else from a conda-forge package, which it installs on first use.
program_from() {
  local package=$1 program=$2
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/badgekit/$package
  command -v "$program" && return
  if [ ! -x "$prefix/bin/$program" ]; then
    command -v micromamba >/dev/null || { echo "error: install $package yourself, or install micromamba" >&2; return 1; }
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$package" >&2 || return 1
  fi
  echo "$prefix/bin/$program"
}

# Installs Rust's standard library for a target. A toolchain that has it needs no rustup.
add_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}
