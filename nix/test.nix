# The module in two VMs, one on each database.
{
  name = "signloom";

  defaults.imports = [ ./localhost.nix ];
  nodes = {
    sqlite = { };
    postgresql = {
      services.signloom.databaseUrl = "postgresql:///signloom?host=/run/postgresql";
      services.postgresql = {
        enable = true;
        ensureDatabases = [ "signloom" ];
        ensureUsers = [
          {
            name = "signloom";
            ensureDBOwnership = true;
          }
        ];
      };
    };
  };

  testScript = ''
    curl = "curl --silent --fail --cacert /var/lib/signloom-certificate/certificate.pem"
    api = "https://localhost/api"

    for server in (sqlite, postgresql):
        server.wait_for_unit("signloom.service")
        server.wait_until_succeeds(f"{curl} {api}/health")
        server.succeed(f"{curl} https://localhost/record")
        server.fail(f"{curl} https://localhost/metrics")

        with subtest("both directions work inside the sandbox"):
            server.succeed(f"{curl} '{api}/e2a?format=mp4' --json '{{\"text\": \"Hello\"}}' -o /tmp/hello.mp4")
            server.succeed(f"{curl} {api}/a2e -F file=@/tmp/hello.mp4")

        with subtest("a WebSocket opens"):
            upgrade = "-H 'Connection: Upgrade' -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13'"
            nonce = "-H 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=='"
            _, head = server.execute(f"{curl} --http1.1 -D - -o /dev/null -m 5 {upgrade} {nonce} {api}/live")
            assert " 101 " in head, head

        with subtest("a backup brings a sign back"):
            key = server.succeed("signloom-admin keys add test --role admin </dev/null").strip()
            admin = f"{curl} -H 'Authorization: Bearer {key}'"
            server.succeed(f"{curl} {api}/word/hello -o /tmp/take.msgpack")
            server.succeed(f"{admin} -T /tmp/take.msgpack {api}/word/zibble")
            server.succeed("systemctl start signloom-backup.service")
            server.succeed(f"{admin} -X DELETE {api}/word/zibble")
            server.fail(f"{curl} {api}/word/zibble")
            server.succeed("signloom-admin restore /var/backup/signloom </dev/null")
            server.succeed(f"{curl} {api}/word/zibble -o /dev/null")

        with subtest("logs hold routes, and no text or key"):
            logs = server.succeed("cat /var/log/nginx/*.log; journalctl -u signloom -u nginx")
            assert "/api/word/<" in logs and "zibble" not in logs.lower() and key not in logs

        server.shutdown()
  '';
}
