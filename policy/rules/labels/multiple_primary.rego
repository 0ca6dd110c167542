# METADATA
# title: At most one label starts a sweep
# description: |
#   Finds two or more primary sweep labels, with which InferenceX's sweep refuses to start.
package klaud.rules.labels.multiple_primary

import data.klaud.lib.labels

findings contains {"text": "labels.multiple", "values": {"labels": labels.primary}} if count(labels.primary) > 1
