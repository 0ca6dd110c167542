package klaud.lib.hardware_test

import data.klaud.lib.hardware

test_gpu[runner] if {
	some runner in ["b200", "b200-multinode", "cluster:b200-dgxc"]
	hardware.gpu(runner) == "b200"
}
