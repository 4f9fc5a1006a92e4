# mazewave itself knows what can come next; see `complete` in mazewave(1).
function __mazewave_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    for line in ($words[1] complete -- $words[2..] "$current" 2>/dev/null)
        switch $line
            case :files
                set -l option (string match -r -- '^--[^=]*=' "$current")
                printf "$option%s\n" (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$current"))
            case :program
                __fish_complete_command
            case '*'
                echo $line
        end
    end
end
complete -c mazewave -f -a '(__mazewave_complete)'
