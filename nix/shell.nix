# For work on a clone: uv installs the locked wheels into .venv, as it does on any other system.
{
  lib,
  mkShell,
  stdenv,
  python,
  uv,
  nodejs,
  chromium,
  postgresql,
  nginx,
  zlib,
}:

mkShell {
  packages = [
    python
    uv
    nodejs
    chromium
    postgresql
    nginx
  ];
  env = {
    UV_PYTHON = python.interpreter;
    UV_PYTHON_DOWNLOADS = "never";
    # What the wheels expect of the system.
    LD_LIBRARY_PATH = lib.makeLibraryPath [
      stdenv.cc.cc
      zlib
    ];
  };
  shellHook = "unset PYTHONPATH";
}
