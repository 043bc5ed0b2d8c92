# Bash completion for triptych-cli(1).

_triptych_cli() {
    local current=$2 previous=$3 command='' word words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in solve | check | analyse | generate | mark | program | test | make-tests) command=${command:-$word} ;; esac
    done

    # Where nothing is offered, bash completes file names.
    case $command:$previous:$current in
    *:--lang:*) words='en vi' ;;
    *:--puzzle:*) words='knights links hanoi' ;;
    *:--difficulty:*) words='easy medium hard' ;;
    *:--language:*) words='cpp pascal python' ;;
    *:--number:* | make-tests:--count:* | *:--budget:* | *:--memory-limit:* | *:--name:* | *:--time-limit:* | *:--from:* | *:--moves:* | *:--seed:* | *:--size:* | *:--knights:* | *:--pairs:* | *:--blocked:* | *:--walls:* | *:--disks:*)
        compopt +o default
        return
        ;;
    :*:-*) words='--lang --help --version' ;;
    :*) words='solve check analyse generate mark program test make-tests' ;;
    solve:*:-*) words='--puzzle --number --all --routes --time-limit --count --from --moves --lang --help' ;;
    check:*:-*) words='--puzzle --number --lang --help' ;;
    analyse:*:-*) words='--time-limit --lang --help' ;;
    generate:*:-*) words='--seed --size --knights --pairs --loose --tight --unique --blocked --walls --difficulty --disks --scattered --lang --help' ;;
    generate:*) words='knights links hanoi' ;;
    mark:*:-*) words='--output --run --time-limit --memory-limit --name --compiler --unconfined --lang --help' ;;
    program:*:-*) words='--language --lang --help' ;;
    test:*:-*) words='--puzzle --budget --seed --extended --time-limit --memory-limit --name --compiler --unconfined --lang --help' ;;
    make-tests:*:-*) words='--seed --count --lang --help' ;;
    program:* | make-tests:make-tests:*) words='knights links hanoi' ;;
    *) return ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _triptych_cli triptych-cli
