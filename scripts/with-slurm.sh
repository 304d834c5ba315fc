#!/usr/bin/env bash
# Runs a command beside a one-node Slurm, then stops Slurm again.
#
#     sudo scripts/with-slurm.sh semparse sweep grid.yaml --slurm --wait
#
# Needs root and Debian's slurm-wlm, munge and iproute2. Everything lives in a
# temporary folder and in network, process and host-name namespaces of its own,
# so it cannot reach or disturb a real cluster, and no daemon outlives it.
set -euo pipefail

if [ $# = 0 ]; then
	echo "usage: $0 COMMAND [ARGUMENT...]" >&2
	exit 2
fi
if [ $$ != 1 ]; then
	state=$(mktemp -d)
	trap 'rm -rf "$state"' EXIT
	chmod 755 "$state"
	SLURM_CONF=$state/slurm.conf unshare --net --uts --pid --fork --kill-child --mount-proc "$0" "$@"
	exit
fi

state=$(dirname "$SLURM_CONF")
hostname localhost
ip link set lo up
# Slurm resolves names only for address families that have more than a loopback address.
ip address add 192.0.2.1/32 dev lo

mkdir "$state/controller" "$state/node"
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
SlurmctldLogFile=$state/slurmctld.log
SlurmdLogFile=$state/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=2000
PartitionName=main Nodes=localhost Default=YES State=UP
CONF

mungekey --create --keyfile="$state/munge.key"
munged --key-file="$state/munge.key" --socket="$state/munge.socket" --pid-file="$state/munged.pid" \
	--log-file="$state/munged.log" --seed-file="$state/munged.seed"
slurmctld
slurmd

for _ in $(seq 60); do
	if [ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ]; then
		"$@"
		exit
	fi
	sleep 0.5
done
echo "Slurm did not start:" >&2
tail "$state"/*.log >&2
exit 1
