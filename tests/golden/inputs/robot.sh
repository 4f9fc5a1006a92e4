# A robot for rooms.txt that paints, writes, sets a true and a false wall, and then crashes.
# Its 0,0 is at the bottom left.
ask() {
    echo "$*"
    read -r _
}
echo setColor 1 0 r
echo setColor 2 0 Y
echo setText 1 0 hi
echo setText 3 2 a long text
echo setWall 1 1 n
echo setWall 2 1 e
ask moveForward
ask moveForward
ask moveForward
ask turnRight
ask moveForward
ask wallFront
ask turnLeft
ask moveForward
