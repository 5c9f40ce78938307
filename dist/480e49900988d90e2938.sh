# shellcheck shell=sh disable=SC2154
# The recipe sets `venv`, and the `pinned` and `allowed` releases of Python, and writes its lists to `.fetch`.
# $DOWNLOAD holds download.py.

export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_CACHE_DIR=1 PIP_PROGRESS_BAR=off PIP_NO_INPUT=1

default_registry() {
  python=python3
  python3 -c 'import pip' 2>/dev/null || { python3 -m venv "$TMPDIR/venv" && python=$TMPDIR/venv/bin/python; }
  COLUMNS=1000 "$python" -m pip install --help | grep -A 1 -e ' --index-url'
}

# The job's python3 if it will do, or else another that the job has.
choose_python() {
  usual=$(python3 -c 'import sys; print("3.%d" % sys.version_info[1])')
  case " $allowed " in *" $usual "*) allowed=$usual ;; esac
  for release in $pinned $allowed; do
    [ "$release" != "$usual" ] || { echo python3 && return; }
    for python in "python$release" "${PYENV_ROOT:-/nowhere}/versions/$release".*/bin/python3; do
      "$python" -c 'import ensurepip' 2>/dev/null && echo "$python" && return
    done
  done
  [ -z "$allowed" ] || echo "error: The project does not allow Python $usual. Set up Python ${allowed%% *} in an earlier step." >&2
  echo python3
}

# Nothing is installed yet, since Python runs a package's .pth files whenever it starts.
fetch() {
  unset PIP_NO_INDEX
  "$(choose_python)" -m venv "./$venv" && cd .fetch && "../$venv/bin/python" -c "$DOWNLOAD"
}

finish() {
  PATH=$PWD/$venv/bin:$PATH
  cd .fetch || return
  result=0
  export PIP_FIND_LINKS="$PWD/wheels"
  pip install --quiet -r build.txt || result=1
  pip install --quiet -r requirements.txt -c constraints.txt || result=1
  for source in sources/*; do
    [ -f "$source" ] || continue
    # A new package needs the newest build tools, and an old one may need those that came with Python.
    pip install --quiet --no-deps --force-reinstall "$source" ||
      pip install --quiet --no-deps --no-build-isolation --force-reinstall "$source" || result=1
  done
  cp project.pth "$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/" && return $result
}
