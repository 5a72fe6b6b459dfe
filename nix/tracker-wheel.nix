# Where the wheel is that holds the tracker's models. uv.lock has it, as a peer to compare with.
let
  inherit (builtins) filter head match;
  read = path: builtins.fromTOML (builtins.readFile path);
  wanted = head (read ../models/tracker/source.toml).wheel;
  package = head (filter (each: "${each.name}==${each.version}" == wanted) (read ../uv.lock).package);
  wheel = head (filter (each: match ".*manylinux.*x86_64.whl" each.url != null) package.wheels);
in
{
  inherit (wheel) url hash;
}
