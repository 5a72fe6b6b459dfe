# `nix run .#vm`: Signloom at https://localhost:8443, and a root shell in the terminal.
{
  config,
  modulesPath,
  ...
}:

{
  imports = [
    "${modulesPath}/virtualisation/qemu-vm.nix"
    ./localhost.nix
  ];

  networking.hostName = "signloom";
  services.signloom.settings.public-url = "https://localhost:8443";
  services.getty.autologinUser = "root";
  system.stateVersion = config.system.nixos.release;

  virtualisation = {
    graphics = false;
    forwardPorts = [
      {
        from = "host";
        host.address = "127.0.0.1";
        host.port = 8443;
        guest.port = 443;
      }
    ];
  };
}
