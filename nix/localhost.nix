# A machine that serves https://localhost with a certificate that it makes itself. The VM and the test use it.
{ pkgs, ... }:

let
  folder = "/var/lib/signloom-certificate";
in
{
  services.signloom = {
    enable = true;
    domain = "localhost";
    certificateFile = "${folder}/certificate.pem";
    certificateKeyFile = "${folder}/key.pem";
    openFirewall = true;
  };

  systemd.services.signloom-certificate = {
    requiredBy = [ "nginx.service" ];
    before = [ "nginx.service" ];
    unitConfig.ConditionPathExists = "!${folder}/certificate.pem";
    serviceConfig = {
      Type = "oneshot";
      User = "nginx";
      StateDirectory = baseNameOf folder;
    };
    script = ''
      ${pkgs.openssl}/bin/openssl req -x509 -newkey rsa:2048 -noenc -days 3650 -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -keyout ${folder}/key.pem -out ${folder}/certificate.pem
    '';
  };

  virtualisation = {
    cores = 2;
    memorySize = 3072;
    diskSize = 4096;
  };
}
