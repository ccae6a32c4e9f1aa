# Completion of adjutant's commands, options and rules for bash.
_adjutant() {
    local now=${COMP_WORDS[COMP_CWORD]} options='--help --version' words=
    local before=${COMP_WORDS[COMP_CWORD - 1]}
    case ${COMP_WORDS[1]} in
{1}    esac
    if [[ $now == -* ]]; then
        words=$options
    elif ((COMP_CWORD == 1)) || [[ $before == help ]]; then
        words='{2}'
    elif ((COMP_CWORD == 3)) && [[ ${COMP_WORDS[1]} =~ ^(odds|simulate)$ ]]; then
        words=$("$1" odds "$before" --json 2>/dev/null | cut -d '"' -f 4)
    fi
    COMPREPLY=($(compgen -W "${words//|/ }" -- "$now"))
}
complete -o default -F _adjutant adjutant
