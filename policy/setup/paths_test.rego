package klaud.setup_test

import data.klaud.setup

test_masters_in_two_folders_are_not_guessed_between if {
	not setup.stray_masters with input as {"files": ["a/amd-master.yaml", "b/amd-master.yaml"]}
}

test_a_moved_file_is_named_from_the_project if {
	repository := {"project": {"dir": "e2e"}, "files": ["e2e/ci/runners.yaml", "docs/runners.yaml"]}
	setup.moved_files == {"repository.runners": "ci/runners.yaml"} with input as repository
}
