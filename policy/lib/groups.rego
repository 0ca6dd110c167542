# METADATA
# description: Groups values by sorting them. Within a function, OPA would scan them all for each group.
package klaud.lib.groups

# METADATA
# description: Takes pairs of a key and a value, and gives for each key its values in sorted order.
of(pairs) := [group |
	sorted := sort(pairs)
	starts := [i | some i, pair in sorted; not sorted[i - 1][0] == pair[0]]
	ends := array.concat(array.slice(starts, 1, count(starts)), [count(sorted)])

	some n, start in starts
	group := [pair[1] | some pair in array.slice(sorted, start, ends[n])]
]
