#!/usr/bin/env bash
# For the release workflow: release.sh REGISTRY OWNER/REPOSITORY TAG FOLDER
# Prints the image's tags, and writes a compose file that pulls it into the folder. A clone's own file names no image,
# so that it can never pull someone else's.
set -euo pipefail
registry=$1 repository=$2 tag=$3 folder=$4
root=$(dirname "$0")/..

version=$(node --print 'JSON.parse(fs.readFileSync(0)).version' <"$root/package.json")
if [[ $tag != "v$version" ]]; then
  echo "The tag is $tag, but package.json has version $version." >&2
  exit 1
fi

# GitHub allows capitals in a name, and a registry does not.
image=$registry/$(tr '[:upper:]' '[:lower:]' <<<"$repository")
sed "s|^\( *\)build: \.$|\1image: $image:\${TILERACE_VERSION:-latest}|" "$root/docker-compose.yml" >"$folder/docker-compose.yml"
echo "tags=$image:$version,$image:latest"
