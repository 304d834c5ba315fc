#!/usr/bin/env bash
# Builds release archives and their checksums in the given folder. PLATFORMS
# picks some, as in PLATFORMS=linux/amd64. They have no C in them, and so no
# lp_solve, whose licence (LGPL) would bind a static build.
set -euo pipefail

mkdir -p "${1:?usage: $0 FOLDER}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
go=${GO:-go}
platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
export CGO_ENABLED=0

"$go" build -trimpath -o "$stage/semparse" ./cmd/semparse
version=$("$stage/semparse" version | cut -d' ' -f2)

archives=()
for platform in $platforms; do
	export GOOS=${platform%/*} GOARCH=${platform#*/}
	name=semparse-$version-$GOOS-$GOARCH
	dir=$stage/$name
	mkdir -p "$dir/completions" "$dir/licenses/go"
	"$go" build -trimpath -ldflags='-s -w' -o "$dir/" ./cmd/semparse

	for file in README.md CHANGELOG.md CITATION.cff LICENSE docs; do
		[ ! -e $file ] || cp -R $file "$dir/"
	done
	for shell in bash:semparse.bash zsh:_semparse fish:semparse.fish powershell:semparse.ps1; do
		"$stage/semparse" completion "${shell%:*}" >"$dir/completions/${shell#*:}"
	done
	install -m 644 data/licences/* "$dir/licenses/"
	# The licences of Go and of every module that is linked in.
	find "$("$go" env GOROOT)/" -maxdepth 1 -name LICENSE -exec cp {} "$dir/licenses/go/" \;
	"$go" list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/semparse | sort -u |
		while read -r module source; do
			mkdir -p "$dir/licenses/$module"
			find "$source" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
				-exec install -m 644 {} "$dir/licenses/$module/" \;
		done

	if [ "$GOOS" = windows ]; then
		archives+=("$name.zip")
		(cd "$stage" && zip -qr "$name.zip" "$name" && mv "$name.zip" "$out/")
	else
		archives+=("$name.tar.gz")
		tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
	fi
done

cd "$out"
if hash sha256sum 2>/dev/null; then sha256sum "${archives[@]}"; else shasum -a 256 "${archives[@]}"; fi | tee SHA256SUMS
