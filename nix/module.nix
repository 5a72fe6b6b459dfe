# The options of `services.signloom`. docs/deployment.md shows them in use.
{ config, lib, ... }:

let
  inherit (lib) mkOption types;
  cfg = config.services.signloom;

  # A string, because a path literal would be copied to the Nix store, which everyone can read.
  outsideStore = types.addCheck (types.strMatching "/.+") (path: !lib.hasPrefix builtins.storeDir path) // {
    description = "absolute path outside the Nix store, in quotes";
  };
  optional =
    type: description:
    mkOption {
      type = types.nullOr type;
      default = null;
      inherit description;
    };
in
{
  imports = [
    ./service.nix
    ./nginx.nix
  ];

  options.services.signloom = {
    enable = lib.mkEnableOption "Signloom, a translator between ASL and English";
    package = mkOption {
      type = types.package;
      description = "The package. The flake's module sets it.";
    };
    domain = mkOption {
      type = types.strMatching "[A-Za-z0-9.-]+";
      example = "signs.example.org";
      description = "The name at which nginx serves it over HTTPS.";
    };
    certificateFile = optional types.path "Your own certificate chain. Without one, ACME gets a certificate.";
    certificateKeyFile = optional outsideStore "That certificate's key, which nginx's user must be able to read.";
    openFirewall = mkOption {
      type = types.bool;
      default = false;
      description = "Whether to open nginx's HTTP and HTTPS ports.";
    };
    port = mkOption {
      type = types.port;
      default = 8000;
      description = "The loopback port behind nginx. Only this one serves `/metrics`.";
    };
    speechModel = optional types.path ''
      A folder that holds a Whisper. Without one, the default model is downloaded to
      `/var/cache/signloom` when speech is first heard.
    '';
    databaseUrl = optional types.str "PostgreSQL in place of SQLite. Its password goes in `environmentFile`.";
    environmentFile = optional outsideStore ''
      A file of secrets, which only root need read: `SIGNLOOM_ADMIN_KEY=...` and `PGPASSWORD=...`.
    '';
    settings = mkOption {
      type = types.attrsOf (
        types.oneOf [
          types.bool
          types.int
          types.str
          types.path
        ]
      );
      default = { };
      example = {
        workers = 2;
        require-key = true;
      };
      description = "Any other flag of `signloom serve`, by its name.";
    };
    backup = {
      startAt = mkOption {
        type = types.nullOr types.str;
        default = "daily";
        description = "When to back up, as in {manpage}`systemd.time(7)`. Null is never.";
      };
      folder = mkOption {
        type = outsideStore;
        default = "/var/backup/signloom";
        description = "Where backups go. Not in a home folder, which the service cannot see.";
      };
      keep = mkOption {
        type = types.ints.positive;
        default = 14;
        description = "How many backups stay.";
      };
    };
  };

  config.assertions = lib.optionals cfg.enable [
    {
      assertion = (cfg.certificateFile == null) == (cfg.certificateKeyFile == null);
      message = "services.signloom: give both certificateFile and certificateKeyFile, or neither for ACME.";
    }
    {
      assertion =
        !(cfg.settings ? admin-key || cfg.settings ? database-url)
        && builtins.match "[^/]*//[^/@]*:[^@]*@.*|.*[?&]password=.*" (toString cfg.databaseUrl) == null;
      message = ''
        services.signloom: everyone can read the Nix store. Put SIGNLOOM_ADMIN_KEY and PGPASSWORD in
        environmentFile, and the URL without its password in databaseUrl.
      '';
    }
  ];
}
