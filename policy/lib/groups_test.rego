package klaud.lib.groups_test

import data.klaud.lib.groups

test_values_are_grouped_and_sorted if groups.of([["b", 3], ["a", 2], ["b", 1], ["b", 1]]) == [[2], [1, 1, 3]]

test_nothing_has_no_groups if groups.of([]) == []
