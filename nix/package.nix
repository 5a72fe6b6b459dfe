# The `signloom` command, from the wheels in uv.lock.
{
  lib,
  callPackage,
  callPackages,
  fetchurl,
  python313,
  pyproject-nix,
  uv2nix,
  build-systems,
  pages,
}:

let
  workspace = uv2nix.lib.workspace.loadWorkspace { workspaceRoot = ../.; };

  fixes = _: previous: {
    signloom = previous.signloom.overrideAttrs (_: {
      src = lib.fileset.toSource {
        root = ../.;
        fileset = lib.fileset.unions [
          ../backend
          ../glossary
          ../models
          ../scripts/build_hook.py
          ../pyproject.toml
          ../README.md
          ../LICENSE
          ../NOTICE
        ];
      };
      # With these, the build hook needs neither npm nor the network.
      SIGNLOOM_BUILT_PAGES = pages;
      SIGNLOOM_TRACKER_WHEEL = fetchurl (import ./tracker-wheel.nix);
    });

    # Only its GPU plugin, which is never loaded, links to OpenCL.
    openvino = previous.openvino.overrideAttrs (_: {
      autoPatchelfIgnoreMissingDeps = [ "libOpenCL.so.1" ];
    });
  };

  python = python313;
  packages = (callPackage pyproject-nix.build.packages { inherit python; }).overrideScope (
    lib.composeManyExtensions [
      build-systems.overlays.wheel
      (workspace.mkPyprojectOverlay { sourcePreference = "wheel"; })
      fixes
    ]
  );

  application = (callPackages pyproject-nix.build.util { }).mkApplication {
    venv = packages.mkVirtualEnv "signloom-environment" { signloom = [ "postgres" ]; };
    package = packages.signloom;
  };
in
application.overrideAttrs (previous: {
  passthru = previous.passthru // { inherit python; };
  meta = previous.meta // { mainProgram = "signloom"; };
})
