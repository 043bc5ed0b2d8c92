# Bash completion for triptych-cli(1).

_triptych_cli() {
    local current=$2 previous=$3 command='' word words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in solve | check | generate | mark) command=${command:-$word} ;; esac
    done

    # Where nothing is offered, bash completes file names.
    case $command:$previous:$current in
    *:--lang:*) words='en vi' ;;
    *:--puzzle:*) words='knights links hanoi' ;;
    *:--time-limit:* | *:--from:* | *:--moves:* | *:--seed:* | *:--size:* | *:--knights:* | *:--pairs:* | *:--disks:*)
        compopt +o default
        return
        ;;
    :*:-*) words='--lang --help --version' ;;
    :*) words='solve check generate mark' ;;
    solve:*:-*) words='--puzzle --routes --time-limit --count --from --moves --lang --help' ;;
    check:*:-*) words='--puzzle --lang --help' ;;
    generate:*:-*) words='--seed --size --knights --pairs --loose --tight --unique --disks --scattered --lang --help' ;;
    generate:*) words='knights links hanoi' ;;
    mark:*:-*) words='--output --lang --help' ;;
    *) return ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _triptych_cli triptych-cli
