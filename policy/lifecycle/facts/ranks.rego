package klaud.lifecycle.facts

# METADATA
# description: The rank of each lifecycle rule in the settings, by the last part of its package's name.
rank[replace(trim_prefix(id, "lifecycle/"), "-", "_")] := value if some id, value in data.settings.ranks
