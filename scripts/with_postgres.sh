#!/usr/bin/env bash
# Runs a command beside a PostgreSQL server of its own, and then removes the server:
#
#     scripts/with_postgres.sh go test ./internal/questions/...
#
# The server listens on loopback only. SEMPARSE_TEST_POSTGRES holds its owner's URL.
set -euo pipefail

programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
PATH=$programs:$PATH
hash initdb pg_ctl || { echo "install PostgreSQL first: apt-get install postgresql" >&2; exit 1; }

folder=$(mktemp -d)
password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
echo "$password" >"$folder/password"
owner=()
if [ "$(id -u)" = 0 ]; then # the server refuses to run as root
	owner=(runuser -u postgres --)
	chown -R postgres "$folder"
fi
server() { (cd "$folder" && "${owner[@]}" "$@" >>"$folder/control.log" 2>&1); }
trap 'server pg_ctl -D data -m immediate stop || true; rm -rf "$folder"' EXIT

server initdb -D data -U tester --pwfile password --auth scram-sha-256 -E UTF8 --locale C.UTF-8 --no-sync ||
	{ cat "$folder/control.log" >&2; exit 1; }
for _ in 1 2 3 4 5; do # a port may be taken
	port=$((20000 + RANDOM % 10000))
	if server pg_ctl -D data -l server.log -w -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off" start; then
		SEMPARSE_TEST_POSTGRES=postgres://tester:$password@127.0.0.1:$port/postgres "$@"
		exit
	fi
done
cat "$folder/server.log" >&2
exit 1
