# Finds or installs the tools that Debian lacks. Other scripts source it.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/badgekit

# Prints the bin folder of a conda-forge environment, which it makes on first use.
conda_bin() {
  local name=$1 program=$2
  shift 2
  if [ ! -x "$tools/$name/bin/$program" ]; then
    command -v micromamba >/dev/null || { echo "error: install $* yourself, or install micromamba" >&2; return 1; }
    micromamba create --yes --quiet --prefix "$tools/$name" --channel conda-forge "$@" >&2 || return 1
  fi
  echo "$tools/$name/bin"
}

# Prints the path of a program, from PATH or else from a conda-forge package.
program_from() {
  local package=$1 program=$2 bin
  command -v "$program" || { bin=$(conda_bin "$package" "$program" "$package") && echo "$bin/$program"; }
}

# Prints a PATH whose cargo builds for a target. conda-forge's libraries work only with its own rustc.
path_for_target() {
  local target=$1 bin
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ] ||
    { [ ! -d "$tools/$target" ] && timeout 120 rustup target add "$target" >/dev/null 2>&1; }; then
    echo "$PATH"
  else
    bin=$(conda_bin "$target" cargo rust=1.96.0 "rust-std-$target=1.96.0") && echo "$bin:$PATH"
  fi
}
