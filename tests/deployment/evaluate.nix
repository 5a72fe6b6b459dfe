# The module's real settings, as nginx.conf and unit files, without nixpkgs.
# It stands in for the few functions that the module calls, and lays out the files as NixOS does.
{ given }:

with builtins;
let
  inherit (fromJSON given) signloom listen;
  each = set: write: concatStringsSep "\n" (attrValues (mapAttrs write set));
  letters = text: filter isString (split " " text);
  lib = {
    mkOption = option: { inherit option; };
    mkEnableOption = _: { option.default = false; };
    mkIf = condition: value: if condition then value else null;
    mkDefault = value: value;
    optionals = condition: list: if condition then list else [ ];
    toUpper = replaceStrings (letters "a b c d e f g h i j k l m n o p q r s t u v w x y z") (
      letters "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"
    );
  };
  load =
    path:
    import path {
      inherit lib;
      pkgs = { };
      config.services.signloom = defaults module.options.services.signloom // signloom;
    };
  defaults = mapAttrs (_: node: if node ? option then node.option.default else defaults node);
  module = load ../../nix/module.nix;
  inherit ((load ../../nix/service.nix).config) systemd;
  inherit ((load ../../nix/nginx.nix).config.services) nginx;

  section =
    set:
    each set (
      key: value:
      concatStringsSep "\n" (
        map (one: "${key}=${if isString one then one else toJSON one}") (if isList value then value else [ value ])
      )
    );
  service = unit: ''
    [Unit]
    ${section (unit.unitConfig or { } // { After = unit.after; })}
    [Service]
    ${each unit.environment (name: value: "Environment=${toJSON "${name}=${value}"}")}
    ${section unit.serviceConfig}
  '';
  location = path: place: ''
    location ${path} {
      ${if place ? proxyPass then "proxy_pass ${place.proxyPass};" else ""}
      ${
        if place.proxyWebsockets or false then
          ''
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $connection_upgrade;
          ''
        else
          ""
      }
      ${place.extraConfig}
    }
  '';
  server = name: host: ''
    server {
      server_name ${name};
      listen 127.0.0.1:${toString listen.http};
      listen 127.0.0.1:${toString listen.https} ssl;
      ssl_certificate ${toString host.sslCertificate};
      ssl_certificate_key ${toString host.sslCertificateKey};
      ${each host.locations location}
      ${host.extraConfig}
    }
  '';
in
{
  refusals = map (check: check.message) (filter (check: !check.assertion) module.config.assertions);
  inherit (systemd.services.signloom) environment;
  command = systemd.services.signloom.serviceConfig.ExecStart;
  units = {
    "signloom.service" = service systemd.services.signloom;
    "signloom-backup.service" = service systemd.services.signloom-backup;
    "signloom-backup.timer" = "[Timer]\n${section systemd.timers.signloom-backup.timerConfig}\n";
  };
  http = ''
    map $http_upgrade $connection_upgrade { default upgrade; "" close; }
    ${nginx.commonHttpConfig}
    ${each nginx.virtualHosts server}
  '';
}
