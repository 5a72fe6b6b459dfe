{
  description = "A self-hosted translator between American Sign Language and English";

  inputs = {
    nixpkgs.url = "github:NixOS/nixpkgs/nixos-unstable";
    pyproject-nix = {
      url = "github:pyproject-nix/pyproject.nix";
      inputs.nixpkgs.follows = "nixpkgs";
    };
    uv2nix = {
      url = "github:pyproject-nix/uv2nix";
      inputs.nixpkgs.follows = "nixpkgs";
      inputs.pyproject-nix.follows = "pyproject-nix";
    };
    build-systems = {
      url = "github:pyproject-nix/build-system-pkgs";
      inputs.nixpkgs.follows = "nixpkgs";
      inputs.pyproject-nix.follows = "pyproject-nix";
      inputs.uv2nix.follows = "uv2nix";
    };
  };

  outputs =
    { self, nixpkgs, ... }@inputs:
    let
      inherit (nixpkgs) lib;
      forEachSystem =
        outputs:
        lib.genAttrs [ "x86_64-linux" "aarch64-linux" ] (
          system: outputs nixpkgs.legacyPackages.${system} self.packages.${system}
        );
    in
    {
      packages = forEachSystem (
        pkgs: own: {
          pages = pkgs.callPackage ./nix/pages.nix { };
          default = pkgs.callPackage ./nix/package.nix {
            inherit (inputs) pyproject-nix uv2nix build-systems;
            inherit (own) pages;
          };
          vm =
            (lib.nixosSystem {
              modules = [
                self.nixosModules.default
                ./nix/vm.nix
                { nixpkgs.hostPlatform = pkgs.stdenv.hostPlatform.system; }
              ];
            }).config.system.build.vm;
        }
      );

      nixosModules.default =
        { pkgs, ... }:
        {
          imports = [ ./nix/module.nix ];
          services.signloom.package = lib.mkDefault self.packages.${pkgs.stdenv.hostPlatform.system}.default;
        };

      devShells = forEachSystem (
        pkgs: own: { default = pkgs.callPackage ./nix/shell.nix { inherit (own.default) python; }; }
      );

      checks = forEachSystem (
        pkgs: own: {
          command = pkgs.runCommand "signloom-command" { nativeBuildInputs = [ own.default ]; } ''
            export HOME=$TMPDIR
            signloom gloss "Thank you" | grep THANK-YOU
            signloom sign "Thank you" -o signed.mp4
            signloom mark signed.mp4 -o marked.msgpack
            touch $out
          '';
          nixos = pkgs.testers.runNixOSTest {
            imports = [ ./nix/test.nix ];
            defaults.imports = [ self.nixosModules.default ];
          };
        }
      );
    };
}
