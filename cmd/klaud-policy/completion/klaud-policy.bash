# Completion of klaud-policy for bash.
_klaud_policy() {
	local choice
	COMPREPLY=()
	while IFS=$'\t' read -r choice _; do
		COMPREPLY+=("$choice")
	done < <(klaud-policy __complete "${COMP_WORDS[@]:1:COMP_CWORD}")
}
complete -o default -F _klaud_policy klaud-policy
