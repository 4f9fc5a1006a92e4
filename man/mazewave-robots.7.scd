MAZEWAVE-ROBOTS(7)

# NAME

mazewave-robots - running a micromouse program

# SYNOPSIS

*mazewave robot* _FILE_ [*--report*] [_OPTIONS_] *--*
_COMMAND_...

It is not a sandbox; see *mazewave-students*(7).

# RUNNING A ROBOT

A robot sees only the walls around it. It speaks the protocol of the mms
micromouse simulator, and programs written for mms run unchanged. To
begin, copy _starter.py_ or _starter.c_ from _assets/robots_ in
the source, or from _share/mazewave/robots_ once installed.

```
mazewave robot garden -a left -- python3 starter.py
mazewave robot garden --report -- ./starter
```

The robot gets a pane beside up to five algorithms, and all the player's
keys work. Where the window has no room for two mazes they share one, and
*Enter* shows the robot alone. It is run only as far as you watch, and
starts again on another maze or after an edit.

A step is a move of one cell, a crash, a reset or the ending. The commands
and log lines that lead up to a step are its details: *.* and *,* go
through them, and *x* lists them. Colours, texts and walls rewind with the
rest. Texts need room, which *+* gives. A wall that it sets is violet,
or red if it is not really there.

If *-a* has just one of *left* and *right*, the robot is held to
that rule up to the exit, and its first move against it is marked *!* and
explained. Playing pauses there, at the first crash, at the first command
that is not understood, and if it ends before it is out.

*--report*
	Use no screen. Stop when the robot first reaches an exit, crashes, ends or
	passes *--max-steps*, and print the outcome and the squares visited. The
	exit status is 0 only for reaching an exit, 2 if the command cannot start,
	and otherwise 1.

*--max-steps* _N_
	The default is 10,000, or 8 for each cell if that is more.

*--timeout* _SECONDS_
	From one step to the next; the default is 5.

A robot is also stopped if it never reads its replies, writes over 100,000
lines (and 16 more for each cell) between two steps, or fills 500 MB with
its record. A line is cut at 240 bytes.

# THE PROTOCOL

Write one command a line to standard output, *flush it*, and read any
reply as a line from standard input. Standard error is the log. A command
that is unknown or malformed is reported, gets no reply, and does not stop
the run.

Here *0,0 is the bottom left* and _Y_ grows upward, unlike on the
rulers. So the screen names a cell both ways, as in "3,6 (its 3,2)".

On a contest maze the robot starts facing north. That is a room maze with
its start at the bottom left, and either its exit in the middle, or 16 or
32 rooms a side and a start that opens only to the north. On any other
maze it starts facing as the walkers do, with a wall behind it. If there
is none, the rule first walks ahead to a wall and turns round.

*mazeWidth*, *mazeHeight*
	The size in cells.

*wallFront*, *wallLeft*, *wallRight*, *wallBack* [_N_]
	*true* or *false*: whether there is a wall within _N_ half cells, by
	default 1. *wallFrontLeft* and the other diagonals are always
	*true*.

*moveForward* [_N_]
	*ack*, or *crash* if _N_ is under 1 or a wall is in the way. A
	long move first goes as far as it can.

*turnLeft*, *turnRight*, *turnLeft90*, *turnRight90*
	*ack*

*turnLeft45*, *turnRight45*, *moveForwardHalf* [_N_]
	Unsupported, except for an even _N_. The run ends and says so.

*setWall* _X Y D_, *clearWall* _X Y D_
	No reply. _D_ is *n*, *e*, *s* or *w*.

*setColor* _X Y C_, *clearColor* _X Y_, *clearAllColor*
	No reply. _C_ is *k* black, *b* blue, *a* grey, *c* cyan,
	*g* green, *o* orange, *r* red, *w* white, *y* yellow, or
	for a dark colour one of *BCAGRYOV*.

*setText* _X Y TEXT_, *clearText* _X Y_, *clearAllText*
	No reply. Up to 10 ASCII characters are shown.

*wasReset*, *ackReset*
	Always *false*, as there is no reset button; *ack*, and the robot is put
	back at the start.

*getStat* _NAME_
	A number, or -1 if there is none yet. _NAME_ is *score*, or one of
	*total-*, *best-run-* and *current-run-* joined to *distance*,
	*turns* or *effective-distance*.

	A run is from the start to an exit. In one move, the cells after the
	second count half toward effective distance, and a reset adds 15 to the
	next run's. The score is the best run's turns and effective distance, plus
	a tenth of the totals; it is 2000 until there is a run.

# SEE ALSO

*mazewave*(1), *mazewave-students*(7)
