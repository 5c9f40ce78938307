"""Downloads what the lists in this folder require, and runs none of it.

pip would run a source package's setup.py to learn what it requires. So pip is given wheels only. For a package that has
none, the source is saved for a later build without a network, and pip gets an empty wheel with the same metadata.
"""

import io
import os
import re
import subprocess
import sys
import tarfile
import zipfile
from urllib.parse import urljoin
from urllib.request import urlopen

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.utils import canonicalize_name

REGISTRY = os.environ["REGISTRY"]
MOST_SOURCES = 20
UNMET = r"No matching distribution found for (.+)|The user requested \(constraint\) (.+)"
build_tools = []


def pip_download(*lists):
    options = ["--only-binary", ":all:", "--index-url", REGISTRY, "--retries", "1", "--dest", "wheels"]
    command = [sys.executable, "-m", "pip", "download", *options, "--find-links", "wheels", *lists]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def newest_source(wanted):
    name = canonicalize_name(wanted.name)
    versions = wanted.specifier
    for pin in map(Requirement, filter(None, open("constraints.txt").read().split("\n"))):
        if canonicalize_name(pin.name) == name:
            versions &= pin.specifier
    page = f"{REGISTRY}/{name}/"
    links = re.findall(r'href="([^"#]*-(\d[\w.]*)\.tar\.gz)', urlopen(page).read().decode())
    links = [link for link in links if re.fullmatch(r"[\d.]+(post\d+)?", link[1]) and link[1] in versions]
    url, version = max(links, key=lambda link: [int(part) for part in re.findall(r"\d+", link[1])])
    return name.replace("-", "_"), version, urlopen(urljoin(page, url)).read()


def stand_in_for(wanted):
    name, version, source = newest_source(wanted)
    with open(f"sources/{name}-{version}.tar.gz", "xb") as file:
        file.write(source)
    with tarfile.open(fileobj=io.BytesIO(source)) as archive:

        def text_of(pattern):
            found = [member for member in archive if member.isfile() and re.fullmatch(pattern, member.name)]
            return archive.extractfile(found[0]).read().decode(errors="replace") if found else ""

        pythons = re.findall(r"(?m)^Requires-Python: .*", text_of(r"[^/]+/PKG-INFO"))
        tools = re.search(r"(?ms)^\[build-system\].*?^requires *= *\[(.*?)\]\s*$", text_of(r"[^/]+/pyproject\.toml"))
        quoted = re.findall(r"""(["'])(\w[^@/\n]*?)\1""", re.sub(r"#.*", "", tools[1]) if tools else "")
        build_tools.append([line for _, line in quoted])
        requires = re.findall(r"(?m)^Requires-Dist: (.*)", text_of(r"[^/]+/PKG-INFO"))
        requires = requires or text_of(r"[^/]+/(src/)?[^/]+\.egg-info/requires\.txt").split("\n[")[0].split("\n")
    metadata = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}", *pythons]
    metadata += [f"Requires-Dist: {line}" for line in requires if re.match(r"\w[^@]*$", line)]
    with zipfile.ZipFile(f"wheels/{name}-{version}-py3-none-any.whl", "w") as wheel:
        folder = f"{name}-{version}.dist-info"
        wheel.writestr(f"{folder}/METADATA", "\n".join(metadata) + "\n")
        wheel.writestr(f"{folder}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{folder}/RECORD", "")


def download(*lists):
    for _ in range(MOST_SOURCES):
        result = pip_download(*lists)
        if result.returncode == 0:
            return
        unmet = re.search(UNMET, result.stdout)
        try:
            stand_in_for(Requirement(unmet[1] or unmet[2]))
        except (TypeError, ValueError, OSError, tarfile.TarError):
            break
    sys.exit(result.stdout)


os.makedirs("wheels")
os.makedirs("sources")
download("-r", "requirements.txt", "-c", "constraints.txt")
download("-r", "build.txt")
# What the sources are built with. If one of these cannot be had, its build says so.
for tools in filter(None, build_tools):
    pip_download(*tools)
