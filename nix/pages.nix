# The built Astro pages. Each npm package is fetched by its hash in package-lock.json.
{
  lib,
  buildNpmPackage,
  importNpmLock,
}:

buildNpmPackage {
  pname = "signloom-pages";
  inherit (lib.importJSON ../frontend/package.json) version;

  src = lib.fileset.toSource {
    root = ../.;
    fileset = lib.fileset.unions [
      ../frontend
      ../glossary/figure.json
    ];
  };
  sourceRoot = "source/frontend";

  npmDeps = importNpmLock { npmRoot = ../frontend; };
  inherit (importNpmLock) npmConfigHook;
  npmRebuildFlags = [ "--ignore-scripts" ];

  installPhase = "cp -r dist $out";
}
