# Bash completion for triptych(1).

_triptych() {
    local current=$2 previous=$3 words

    # Where nothing is offered, bash completes file names.
    case $previous:$current in
    --lang:*) words='en vi' ;;
    --theme:*) words='light dark print' ;;
    --code:*) words='pseudocode cpp pascal python' ;;
    --puzzle:*) words='knights links hanoi' ;;
    --step:* | --to:*) words='last' ;;
    --size:* | --view:* | --caption:* | --scene:* | --speed:* | --worksheet:* | --variants:* | --seed:* | --shape:*)
        compopt +o default
        return
        ;;
    *:-*)
        words='--present --lang --help --version --export --step --to --size --view --theme --caption --scene
               --code --speed --chapters --worksheet --seed --shape --puzzle --handout --rising --variants --own-boards'
        ;;
    *) return ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _triptych triptych
