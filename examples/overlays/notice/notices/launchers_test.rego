package klaud.notices.launchers_test

import data.klaud.notices.launchers

_pull(path, draft) := {"files": [{"path": path}], "pull": {"draft": draft}}

test_a_draft_is_only_labelled if launchers.effects == {{"label": "launcher"}} with input as _pull("runners/a.sh", true)

test_a_ready_one_gets_the_comment_too if count(launchers.effects) == 2 with input as _pull("runners/a.sh", false)

test_the_label_comes_off_again if launchers.effects == {{"unlabel": "launcher"}} with input as _pull("README.md", false)
