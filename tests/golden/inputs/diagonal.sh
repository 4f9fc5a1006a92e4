# A robot for rooms.txt that cuts a corner, and ends on the side of a cell.
for command in 'moveForwardHalf 3' turnRight45 moveForwardHalf; do
    echo "$command"
    read -r _
done
