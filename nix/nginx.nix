# nginx in front: HTTPS, WebSockets, upload limits, and logs that hold nothing that a user sent.
{ config, lib, ... }:

let
  cfg = config.services.signloom;
  acme = cfg.certificateFile == null;
  uploadMiB = toString 512; # MAX_UPLOAD_BYTES in core/limits.py
  uploadsAtOnce = toString 100; # from one address; each waits whole on nginx's disk
  address = "127.0.0.1:${toString cfg.port}";

  refusal = status: message: {
    extraConfig = ''
      types { }
      default_type application/json;
      ${if status == 429 || status == 503 then "add_header Retry-After 10 always;" else ""}
      return ${toString status} '${builtins.toJSON { inherit message; }}';
    '';
  };
in
{
  config = lib.mkIf cfg.enable {
    networking.firewall.allowedTCPPorts = lib.optionals cfg.openFirewall [
      config.services.nginx.defaultHTTPListenPort
      config.services.nginx.defaultSSLListenPort
    ];

    services.nginx = {
      enable = true;
      recommendedTlsSettings = lib.mkDefault true;

      commonHttpConfig = ''
        log_format signloom '$time_iso8601 $request_method "$upstream_http_signloom_route" $status '
                            '$upstream_status $request_length $body_bytes_sent $request_time';
        map $http_host $signloom_port {
          "~(?<signloom_given_port>:[0-9]+)$" $signloom_given_port;
          default "";
        }
        map $request_method $signloom_uploader {
          GET "";
          default $binary_remote_addr;
        }
        limit_conn_zone $signloom_uploader zone=signloom_uploads:1m;

        # When a worker dies, what it had in hand is sent to the next one, unless it may have changed the store.
        upstream signloom_once {
          server ${address};
        }
        upstream signloom_twice {
          server ${address} max_fails=0;
          server ${address} max_fails=0;
        }
        map "$request_method $uri" $signloom_upstream {
          "~^(GET|HEAD) " signloom_twice;
          "~^POST /api/(gloss|e2a|a2e|mark|english|transcribe|explain|inspect|preview|list)$" signloom_twice;
          default signloom_once;
        }
      '';

      virtualHosts.${cfg.domain} = {
        # Not forceSSL, whose redirect is a server of its own that would log whole addresses.
        addSSL = true;
        enableACME = acme;
        sslCertificate = lib.mkIf (!acme) cfg.certificateFile;
        sslCertificateKey = lib.mkIf (!acme) cfg.certificateKeyFile;

        extraConfig = ''
          access_log /var/log/nginx/signloom.log signloom;
          # At every other level, an error is logged with its request line and referrer.
          error_log stderr emerg;

          client_max_body_size ${uploadMiB}m;
          limit_conn signloom_uploads ${uploadsAtOnce};
          limit_conn_status 429;
          error_page 413 @large;
          error_page 429 @many;
          error_page 502 504 =503 @away;

          gzip on;
          gzip_vary on;
          gzip_types text/css text/javascript image/svg+xml;
        '';

        locations = {
          "/" = {
            proxyPass = "http://$signloom_upstream";
            proxyWebsockets = true;
            recommendedProxySettings = false; # they drop the port that Origin is compared with
            extraConfig = ''
              if ($scheme = http) {
                return 308 https://$host$request_uri;
              }
              proxy_set_header Host $host$signloom_port;
              proxy_set_header X-Forwarded-For $remote_addr;
              proxy_set_header X-Forwarded-Proto $scheme;
              proxy_hide_header Signloom-Route;
              proxy_next_upstream error non_idempotent;
              proxy_read_timeout 1h; # a long video is answered when it has been read
              ${if acme then ''add_header Strict-Transport-Security "max-age=31536000" always;'' else ""}
            '';
          };
          "= /metrics" = refusal 404 "Metrics are served on the loopback port only.";
          "@large" = refusal 413 "An upload may hold ${uploadMiB} MiB.";
          "@many" = refusal 429 "One address may have ${uploadsAtOnce} uploads under way. Try again shortly.";
          "@away" = refusal 503 "The server is restarting. Try again shortly.";
        };
      };
    };
  };
}
