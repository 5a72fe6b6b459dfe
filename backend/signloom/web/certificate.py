"""The self-signed certificate of `serve --lan`, kept in the data folder so that a phone accepts it once."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

FILE = "lan-certificate.pem"  # the key, then the certificate
LIFE = timedelta(days=365)
RENEW_BEFORE = timedelta(days=30)


def ensure_certificate(data_dir: Path, host: str) -> Path:
    """The file of a certificate for `host` and for this machine. The last one is kept while it will do."""
    path, names = data_dir / FILE, [_name(each) for each in dict.fromkeys([host, "localhost", "127.0.0.1"])]
    if not _will_do(path, names):
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(_issue(names))
        partial.replace(path)
    return path


def fingerprint(path: Path) -> str:
    """SHA-256, as a browser shows it."""
    return x509.load_pem_x509_certificate(path.read_bytes()).fingerprint(hashes.SHA256()).hex(":").upper()


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _will_do(path: Path, names: Sequence[x509.GeneralName]) -> bool:
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        held = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (FileNotFoundError, ValueError, x509.ExtensionNotFound):
        return False
    return set(names) <= set(held) and certificate.not_valid_after_utc - datetime.now(UTC) > RENEW_BEFORE


def _issue(names: Sequence[x509.GeneralName]) -> bytes:
    """It cannot sign other certificates, so a phone that trusts it trusts nothing more."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Signloom")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))  # a phone's clock may be behind
        .not_valid_after(now + LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
