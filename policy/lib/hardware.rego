# METADATA
# description: Reads the names of runners.
package klaud.lib.hardware

# METADATA
# description: The GPU type of a runner label. That of cluster:b200-dgxc is b200.
gpu(runner) := split(trim_prefix(runner, "cluster:"), "-")[0]
