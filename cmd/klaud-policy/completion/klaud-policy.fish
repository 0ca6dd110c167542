# Completion of klaud-policy for fish.
function __klaud_policy_choices
    set -l before (commandline -opc)
    set -l word (commandline -ct)
    klaud-policy __complete $before[2..] "$word"
end
complete -c klaud-policy -n 'count (__klaud_policy_choices) >/dev/null' -f -a '(__klaud_policy_choices)'
