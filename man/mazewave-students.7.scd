MAZEWAVE-STUDENTS(7)

# NAME

mazewave-students - finding where your own program goes wrong

# SYNOPSIS

*mazewave check* [_OPTIONS_] *--* _COMMAND_...

*mazewave robot* _FILE_ [*--report*] [_OPTIONS_] *--*
_COMMAND_...

# NOT A SANDBOX

Both commands run _COMMAND_ with all your rights: it can read, change and
delete your files, and use the network. To grade other people's programs,
run mazewave itself in a container or a virtual machine.

_COMMAND_ may be in any language. It is run directly, with no shell, and
away from the terminal. It is killed when mazewave is done with it or ends
in any way, and so is its process group. On Linux so is every other
process that it started, and none may take over 1 GB of memory.

# CHECKING A SOLUTION OF POJ 3083

Your program reads the number of mazes, and then for each its width, its
height and its rows. For each it prints the squares of the left hand's
route, the right hand's and the shortest, as *mazewave solve* does.
Spacing and line ends do not matter. It must end with status 0, and may
write what it likes to standard error.

```
mazewave check -- python3 solution.py
mazewave check --cases 200 --save failing.in -- ./solution
```

Every input is legal: 3 to 40 a side, a closed border, one S and one E on
it but not in a corner, a wall between them, and a route. The cases have S
and E on every pair of sides, dead ends, loops, open rooms, both extremes
of size and long walks. They come up to 250 in one input, or fewer to a
slow program.

At the first failure the input is shrunk, for about five seconds at most,
to fewer, smaller and plainer mazes that are still legal and still fail.
It is printed with the expected and the received answer. The exit status
is 0 for a pass, 1 for a failure, and 2 if the command cannot start.

*--cases* _N_, *--seed* _N_
	How many mazes, and which. The defaults are 1000 and 1, so that everyone
	in a class gets the same.

*--timeout* _SECONDS_
	For each run of the program; the default is 2. A longer one also gives
	more time for shrinking.

*--save* _FILE_, *--watch*
	Write the failing input as a POJ file; open it in the player, with your
	answer in the top line.

*--json*
	Print one object for a gradebook, as below.

## Known mistakes

A mistake is named only if it accounts for the failure, and for what the
program does with up to 160 further mazes. A program with two mistakes may
get no name until one is mended.

*hands-swapped*
	The first two numbers have changed places.

*moves-counted*
	Moves are counted instead of squares, in any of the three numbers.

*width-height-swapped*
	It is right on square mazes, and fails on others.

*refuses-visited*
	A walker will not go back over a cell, and gets stuck or backtracks.

*turns-until-free*
	A walker keeps turning one way until it can move, or turns only when it is
	blocked.

*first-facing*
	A walker faces the wrong way after its first move. On S itself the facing
	makes no difference, since S has just one open side.

*depth-first*
	The third number is the route of a depth-first search.

*leftover-state*
	Up to four mazes that pass alone fail together.

## The JSON object

_passed_, _cases_, _cases\_passed_, _seed_
	True or false; how many were asked for, and how many it was seen to answer
	before the first failure, which a crash can lower by losing output; and
	the seed, as a string.

_verdict_, _message_
	*pass*, *wrong-answer*, *crash*, *timeout*, *memory*, or
	past 1 MB *too-much-output*; and a sentence on it.

_mistake_
	One of the names above, or *null*.

_failure_
	*null*, or an object with the strings _input_, _expected_,
	_received_ (its first 4 KB) and _stderr_ (its last 1 KB). Bytes that
	are not printable are written as *\\x1b* is.

# SEE ALSO

*mazewave*(1), *mazewave-robots*(7), *mazewave-teaching*(7)
