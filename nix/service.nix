# The server, its backups and the admin's command, which share one user and one set of variables.
{
  config,
  lib,
  pkgs,
  ...
}:

let
  cfg = config.services.signloom;
  signloom = "${cfg.package}/bin/signloom";
  backsUp = cfg.backup.startAt != null;

  flags = {
    host = "127.0.0.1";
    inherit (cfg) port;
    proxies = 1;
    public-url = "https://${cfg.domain}";
    data-dir = "/var/lib/signloom";
    database-url = cfg.databaseUrl;
    speech-model = cfg.speechModel;
  }
  // cfg.settings;
  variable = flag: {
    name = "SIGNLOOM_" + lib.toUpper (builtins.replaceStrings [ "-" ] [ "_" ] flag);
    value = text flags.${flag};
  };
  text = value: if builtins.isInt value || builtins.isBool value then builtins.toJSON value else "${value}";
  given = builtins.filter (flag: flags.${flag} != null) (builtins.attrNames flags);
  environment = builtins.listToAttrs (map variable given) // {
    HF_HOME = "/var/cache/signloom";
  };
  secrets = lib.optionals (cfg.environmentFile != null) [ cfg.environmentFile ];

  confined = {
    User = "signloom";
    Group = "signloom";
    EnvironmentFile = secrets;
    StateDirectory = "signloom";
    StateDirectoryMode = "0700";
    UMask = "0077";

    # Two usual settings are missing, for OpenVINO: it compiles its kernels as it runs
    # (MemoryDenyWriteExecute), and reads /proc/cpuinfo (ProcSubset).
    CapabilityBoundingSet = "";
    LimitCORE = 0; # a dump would hold video and keys
    LockPersonality = true;
    NoNewPrivileges = true;
    PrivateDevices = true;
    PrivateTmp = true;
    PrivateUsers = true;
    ProtectClock = true;
    ProtectControlGroups = true;
    ProtectHome = true;
    ProtectHostname = true;
    ProtectKernelLogs = true;
    ProtectKernelModules = true;
    ProtectKernelTunables = true;
    ProtectProc = "invisible";
    ProtectSystem = "strict";
    RemoveIPC = true;
    RestrictAddressFamilies = "AF_UNIX AF_INET AF_INET6";
    RestrictNamespaces = true;
    RestrictRealtime = true;
    RestrictSUIDSGID = true;
    SystemCallArchitectures = "native";
    SystemCallErrorNumber = "EPERM";
    SystemCallFilter = [
      "@system-service"
      "~@privileged"
    ];
  };

  adminFlags =
    map (name: "--setenv=${name}=${environment.${name}}") (builtins.attrNames environment)
    ++ map (file: "--property=EnvironmentFile=${file}") secrets;
  admin = pkgs.writeShellScriptBin "signloom-admin" ''
    exec ${config.systemd.package}/bin/systemd-run --quiet --wait --collect --pty --pipe \
      --expand-environment=no --uid=signloom --gid=signloom --property="WorkingDirectory=-$PWD" \
      ${lib.escapeShellArgs adminFlags} -- ${signloom} "$@"
  '';
in
{
  config = lib.mkIf cfg.enable {
    users.groups.signloom = { };
    users.users.signloom = {
      isSystemUser = true;
      group = "signloom";
    };
    environment.systemPackages = [ admin ];

    systemd.services.signloom = {
      description = "Signloom";
      wantedBy = [ "multi-user.target" ];
      after = [
        "network.target"
        "postgresql.target"
      ];
      inherit environment;
      serviceConfig = confined // {
        Type = "notify";
        ExecStart = "${signloom} serve";
        CacheDirectory = "signloom";
        Restart = "on-failure";
        RestartSec = 5;
        TimeoutStartSec = "30min"; # the snapshot before an upgrade copies the whole store
        # gunicorn lets its workers finish, and replaces one that dies.
        KillMode = "mixed";
        TimeoutStopSec = 30;
        OOMPolicy = "continue";
      };
    };

    systemd.services.signloom-backup = lib.mkIf backsUp {
      description = "Backup of Signloom's glossary";
      after = [ "signloom.service" ];
      inherit environment;
      unitConfig.RequiresMountsFor = ''"${cfg.backup.folder}"'';
      serviceConfig = confined // {
        Type = "oneshot";
        ExecStart = ''${signloom} backup "${cfg.backup.folder}" --keep ${toString cfg.backup.keep}'';
        ReadWritePaths = ''"${cfg.backup.folder}"'';
        Nice = 10;
      };
    };
    systemd.timers.signloom-backup = lib.mkIf backsUp {
      wantedBy = [ "timers.target" ];
      timerConfig = {
        OnCalendar = cfg.backup.startAt;
        Persistent = true;
      };
    };
    systemd.tmpfiles.rules = lib.optionals backsUp [ ''d "${cfg.backup.folder}" 0700 signloom signloom'' ];
  };
}
