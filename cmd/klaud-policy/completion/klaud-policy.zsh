# Completion of klaud-policy for zsh.
_klaud_policy() {
	local -a choices
	choices=(${(f)"$(klaud-policy __complete "${(@)words[2,CURRENT]}")"})
	if (( $#choices )); then
		choices=("${(@)choices/$'\t'/:}")
		_describe klaud-policy choices
	else
		_files
	fi
}
compdef _klaud_policy klaud-policy
