package klaud.notify_test

import data.klaud.conversation.given_test as given
import data.klaud.notify

test_effects_name_their_notice if {
	effects := notify.effects with input as given.pull({"sweeps": [given.sweep(1, given.green)]})
	{"notices/reminder", "notices/run-links"} - {effect.rule | some effect in effects} == set()
}

test_a_notice_can_be_off if {
	effects := notify.effects with input as given.pull({}) with data.settings.rules as {"notices/reminder": {"severity": "off"}}
	not "notices/reminder" in {effect.rule | some effect in effects}
}
