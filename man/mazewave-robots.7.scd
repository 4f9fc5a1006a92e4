MAZEWAVE-ROBOTS(7)

# NAME

mazewave-robots - running a micromouse program

# SYNOPSIS

*mazewave robot* _FILE_ [_OPTIONS_] *--* _COMMAND_...

*mazewave robot* _FILE_... *--report* [*--contest*] [*--json*] [_OPTIONS_]
*--* _COMMAND_...

It is not a sandbox; see *mazewave-students*(7).

# RUNNING A ROBOT

A robot sees only the walls around it. It speaks the protocol of the mms
micromouse simulator, and programs written for mms run unchanged. To
begin, copy _starter.py_ or _starter.c_ from _assets/robots_ in
the source, or from _share/mazewave/robots_ once installed.

```
mazewave robot garden -- python3 starter.py
mazewave robot garden -a left -- ./starter
```

The robot has the window to itself, and all the player's keys work. *-a*, or
the key *a*, puts up to five algorithms beside it. Where the window has no
room for two mazes they share one, and *Enter* shows the robot alone. It is
run only as far as you watch, and starts again on another maze or after an
edit.

A step is a move into a cell, a half step to the centre of one, a crash, a
reset, the beginning of a wait for a reset, or the ending. The commands and
log lines that lead up to a step are its details: *.* and *,* go through
them. *x* lists them, with one row for each stretch of drawing. Drawing that
changes nothing and blank lines of the log are left out. *PgDn* stops at the
end of each run and each return trip, among other places.

Colours, texts and walls rewind with the rest. A wall that it sets is
violet, or red if it is not really there. The texts of a maze of 16 x 16
rooms show in a window of 120 x 36; in a smaller one, *+* makes room for
them.

*b* is the reset button. It makes *wasReset* true from the furthest step
that the robot has made. A robot is taken to be waiting for a reset when it
has asked *wasReset* 5,000 times without a move, or 4 times over a second or
more. It may then wait without limit.

If *-a* has just one of *left* and *right*, the robot is held to
that rule up to the exit, and its first move against it is marked *!* and
explained.

Playing pauses there, and at the first of each of these: a crash, a command
that is not understood, a false wall, going in circles, and an ending short
of an exit. A robot goes in circles when it makes the same moves 3 times or
more, and at least 48 in all, without passing an exit. It is told so but not
stopped, since it may yet change its mind.

# REPORTS

```
mazewave robot garden --report -- ./starter
mazewave robot mazes/*.txt --contest --json -- ./mouse
```

*--report*
	Use no screen. Stop when the robot first reaches an exit, crashes, ends or
	passes a limit. Print the outcome, the squares visited, the first move
	against the rule, the first false wall, and any commands that were not
	carried out.

	The program is started afresh for each maze of each _FILE_, unless *--maze*
	picks one. Several mazes get a line each, and a summary.

*--contest*
	Report, and go on past the first arrival until the robot has made 5 runs,
	crashes, ends or passes a limit. Print the squares and turns of each run
	and each return trip, the number of resets, the length of a shortest route,
	and the score. A reset ends a run or a return trip. A robot that waits for a
	reset gets one, unless it has not moved since the last.

*--json*
	Report as a JSON object for each maze, one to a line. This needs jansson.

The exit status is 0 if the robot reached an exit in every maze, and neither
crashed nor failed afterwards in a contest. It is 2 if a file cannot be read
or the command cannot start, and otherwise 1.

## Members of a JSON report

*file*, *maze*
	The maze is counted from 1.

*passed*, *reached_exit*
	Booleans. The first is what the exit status goes by.

*outcome*, *message*
	Why it stopped, as a word and as a sentence. The word is *finished*,
	*crash*, *program-ended*, *program-failed*, *bad-command*, *unread-replies*,
	*awaits-reset*, *circles*, *max-steps*, *timeout* or *memory*.

*squares*, *different_cells*
	With *--unit moves*, the first is *moves*, here and in a leg.

*legs*, *resets*, *shortest*, *score*, *best_run*, *total*
	Only in a contest. A leg has a *kind* (*run* or *return*), an *end*
	(*finished*, *reset* or *unfinished*), *squares* and *turns*. The last two
	members have *distance*, *turns* and *effective_distance*, as under
	STATISTICS. *shortest* and *best_run* are null where there is none.

*departure*, *false_wall*
	Each is null, or has a *step* and a *message*.

*not_carried_out*, *log*
	The first 5 different complaints, and the last 12 lines.

# LIMITS

*--max-steps* _N_
	The default is 10,000, or 8 for each cell if that is more.

*--timeout* _SECONDS_
	From one step to the next; the default is 5. A step with over 10,000
	drawing commands may take 4 times as long.

A robot is also stopped if it never reads its replies, or fills 500 MB with
its record. Drawing that changes nothing takes no room there. A line is cut
at 240 bytes.

# THE PROTOCOL

Write one command a line to standard output, *flush it*, and read any
reply as a line from standard input. Standard error is the log.

A line that is unknown or malformed is reported, gets no reply, and does not
stop a robot that goes on. The player shows it at once. A report tells of it
on standard error as soon as the robot has been silent for a tenth of the
timeout. If the line begins with the name, in any case, of a command that has
a reply, the robot is stopped then as waiting in vain.

Here *0,0 is the bottom left* and _Y_ grows upward, unlike on the
rulers. So the screen names a cell both ways, as in "3,6 (its 3,2)".

In a room maze with its start at the bottom left, the robot starts facing
north. On any other maze it starts facing as the walkers do, with a wall
behind it. If there is none, the rule first walks ahead to a wall and turns
round.

A robot stands at the centre of a cell or at the middle of an open side, and
faces one of eight ways. A half step goes between a centre and a side, or
along a diagonal from one side of a cell to the next. A corner post blocks
the diagonals from a centre, and the way along a side. A robot that reaches
a side has come into the cell beyond it.

*mazeWidth*, *mazeHeight*
	The size in cells.

*wallFront*, *wallLeft*, *wallRight*, *wallBack* [_N_]
	*true* or *false*: whether a wall or a post blocks _N_ half steps that way,
	by default 1.

*wallFrontLeft*, *wallFrontRight*, *wallBackLeft*, *wallBackRight* [_N_]
	The same, at 45 degrees to those.

*moveForward* [_N_], *moveForwardHalf* [_N_]
	*ack*, or *crash* if _N_ is under 1 or the way is blocked. The first makes
	two half steps for each of _N_. A long move first goes as far as it can.

*turnLeft*, *turnRight*, *turnLeft90*, *turnRight90*, *turnLeft45*, *turnRight45*
	*ack*

*setWall* _X Y D_, *clearWall* _X Y D_
	No reply. _D_ is *n*, *e*, *s* or *w*. Like all drawing, it is ignored
	for a cell outside the maze.

*setColor* _X Y C_, *clearColor* _X Y_, *clearAllColor*
	No reply. _C_ is *k* black, *b* blue, *a* grey, *c* cyan,
	*g* green, *o* orange, *r* red, *w* white, *y* yellow, or
	for a dark colour one of *BCAGRYOV*.

*setText* _X Y TEXT_, *clearText* _X Y_, *clearAllText*
	No reply. Up to 10 ASCII characters are shown.

*wasReset*, *ackReset*
	Whether reset has been pressed since the last *ackReset*; *ack*, and the
	robot is put back at the start.

*getStat* _NAME_
	A number, or -1 if there is none yet. _NAME_ is *score*, or one of
	*total-*, *best-run-* and *current-run-* joined to *distance*,
	*turns* or *effective-distance*.

# STATISTICS

A run is from the start to an exit. The score is the best run's turns and
effective distance, plus a tenth of the totals of both. Lower is better, and
it is 2000 until there is a run. A reset adds 15 to the effective distance
of the next run.

The figures are those that the source of mms computes. They differ from its
README in these ways:

- Distance is in half steps, not cells. In one move, the half steps after
  the second count half toward effective distance. So *moveForward 5* has a
  distance of 10 and an effective distance of 6, where the README has 5 and
  3.5.
- A turn of 45 degrees counts as much as one of 90.
- A move that begins and then crashes counts for all that it asked.
- Every move from the start cell begins the run anew, and a run is complete
  only when a move ends at an exit. For this, a side belongs to the cell
  north or east of it.

The goal in mms is always the middle of the maze. Here it is the maze's
exits.

# SEE ALSO

*mazewave*(1), *mazewave-students*(7)
