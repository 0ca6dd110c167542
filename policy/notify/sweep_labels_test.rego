package klaud.sweep_labels_test

import data.klaud.sweep_labels

test_a_renamed_label_is_protected if "go" in sweep_labels.all_labels with data.settings.labels.primary as ["go"]

test_a_status_label_is_free if not "klaud-error" in sweep_labels.all_labels
