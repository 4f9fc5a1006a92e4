MAZEWAVE-STUDENTS(7)

# NAME

mazewave-students - playing, checking and grading your own maze program

# SYNOPSIS

*mazewave -a @*_ANSWER_ [_OPTIONS_] _MAZE_

*mazewave verify* [*-a* _NAME_] [_OPTIONS_] _MAZE_ [_ANSWER_]

*mazewave check* [*--task* _TASK_] [_OPTIONS_] [_MAZE_...] *--* _COMMAND_...

*mazewave grade* [*--task* _TASK_] [_OPTIONS_] _FOLDER_... *--* _COMMAND_...

# NOT A SANDBOX

*check*, *grade* and *robot* run _COMMAND_ with all your rights: it can read,
change and delete your files, and use the network. So can the command of
*--build*. To grade other people's programs, run mazewave itself in a container
or a virtual machine. That does not keep one submission from another's folder.

_COMMAND_ may be in any language. It is run directly, with no shell, and
away from the terminal. It is killed when mazewave is done with it or ends
in any way, and so is its process group. On Linux so is every other
process that it started, and none may take over 1 GB of memory.

# GETTING STARTED

Copy _search.py_ or _search.c_ from _assets/starters_ in the source, or from
_share/mazewave/starters_ once installed. Each is a breadth-first search that
reads a grid and prints a trace. These commands judge it on one maze, play it
beside *astar*, and test it on many:

```
mazewave convert garden --to grid -o grid.txt
python3 search.py <grid.txt >answer.txt
mazewave verify grid.txt answer.txt
mazewave -a @answer.txt,astar grid.txt
mazewave check --task search -- python3 search.py
```

Then make it Dijkstra's search, and add *-a dijkstra* to *check*.

# ANSWERS

An answer is what a program prints for one maze. Its form is told from the
content. A route may have a label such as *Path:* or a remark beside it, and
lines that fit no form are passed over. Where there seem to be several routes, the one that best
fits the maze is taken. A route may have 20 million cells.

Moves
	*RRDDL*, *E,E,S*, *>>v*, *2R D*, or words as in *['up', 'left']*. In a list,
	*NE* or *up-right* is a diagonal.

Turns
	*FFLF* or *2F L F*. With an *F* among them, *L* and *R* turn on the spot. The
	first facing is a walker's; see *THE RULES* in *mazewave*(1).

Cells
	*(1,1) (2,1)*, *[[1,1],[2,1]]*, *r1c1 r1c2*, or a pair on each line. They
	may be _X_,_Y_ or row and column, count from 0 or 1, and begin at either end.

A drawing
	The maze again, with a new symbol on the route. Where any route will do, marks
	that wind too much to be put in order pass if they join the ends and have no
	dead end.

A length
	A number on a line of its own, or as in *Length: 12*, with or without a route.
	It may be in squares or in moves, unless *--unit* or the task says which. For
	*dijkstra* and *astar*, where moves differ in cost, a number with no route is
	the cost.

No route
	*-1*, *-*, *NO*, *None*, or words such as *no path* and *impossible*.

A trace
	A line *take* _X Y_ for each cell that a search expands. It may add *queue*
	_X Y_ [_G_ [_H_]] for each cell that joins the frontier, and *route* _X Y_ for
	each cell of the route. The JSON Lines of *mazewave trace* will do too.

*solve --route* prints mazewave's own routes as moves, turns or cells:

```
mazewave solve -a wave --route udlr garden
```

## Playing an answer

An entry *@*_FILE_ of *-a* makes a route or a trace one more run, and *@-* takes
it from standard input. The name runs to the next comma. The player, *solve*,
*print*, *trace* and *export* take it. It need not be the best: it is played up
to an illegal move or a cell that is taken twice, and says what is wrong there.

# VERIFYING ONE ANSWER

*verify* reads _ANSWER_, or else standard input. It says where the answer first
goes wrong, and draws the place. *--watch* then opens it in the player. The exit
status is 0 for a pass, 1 for a wrong answer, and 2 if the maze cannot be read
or no answer is found.

The route must be a shortest one, or what the algorithm of *-a* promises:

- *dijkstra* and *astar*: a cheapest route.
- *dfs*, *greedy*, and *astar* with settings that can overestimate: any route.
- *left*, *right*, *tremaux*, *pledge*, *floodfill* and *straight*: that
  walker's own route.

*--task* takes the algorithm and the unit from a task, as *check* does. The answer
may still be in any form.

*--json* prints an object with a _message_, a _verdict_, and _at_, which is the
first bad move or expansion, counted from 1, or *null*. The verdicts are:

*pass*
	All of it is right.

*illegal*
	It goes into a wall, out of the maze or to a cell that it cannot reach from
	there, or has marks that are not one route.

*misses-exit*
	It ends elsewhere, or says wrongly that there is no route.

*not-best*
	The route is legal, but not the one that is promised.

*wrong-length*
	The number is wrong.

*wrong-order*
	No correct search makes this trace.

## The rules for a trace

A trace passes if some correct version of the algorithm could have made it.
With no *-a*, that is *bfs* or *astar*.

- Each cell that is taken must be in the frontier, with none that comes before
  it. Among equals, any order passes.
- No cell is taken twice, and none after an exit.
- *bfs*, *dfs* and *greedy* may stop when they see an exit. *dijkstra* and
  *astar* must go on until they take it.
- *dfs* may mark a cell when it is taken or when it is queued, unless *mark* is
  set.
- A _G_ must be the cost of that way to the cell, or of the best so far. For
  *bfs* and *dfs* it counts moves, and for *greedy* it is not checked.
- Unless *h* is set, *astar* and *greedy* go by the trace's own _H_, which for
  a cheapest route must never overestimate. With no _H_ they may use
  *octile*, *euclidean* or *chebyshev*, or without *--diagonal* *manhattan*.

Of a trace of *jps*, only the route is judged. Playing one stops at its first
jump.

To ask for one exact trace, set *order* for *bfs* and *dfs*, as in *-a
bfs:order=nesw*, and both *order* and *ties* for *dijkstra*, *astar* and
*greedy*. *mark* and *h* then have their defaults unless set. With *ties*
alone, the neighbours may come in any order.

# CHECKING A PROGRAM

*check* runs _COMMAND_ on the mazes of a task, and judges each answer. The input
comes on standard input. If the command has *{}*, even inside a word, the input
is in a file instead, and its path takes that place. The program must end with
status 0 and print under 1 MB, and may write what it likes to standard error.

```
mazewave check -- python3 solution.py
mazewave check --cases 200 --save failing.in -- ./solution
mazewave check --task route garden sealed -- python3 search.py
```

The cases have dead ends, loops, open rooms, both extremes of size and long
walks. If you name _MAZE_ files, their mazes are used instead. Each is written as
the task says: rooms become blocks, and costs are dropped if the task has none. The
task's limits on size and border do not apply to these.

At the first failure the input is shrunk, for about five seconds at most, to
fewer, smaller and plainer mazes that are still legal and still fail. It is
printed with a right answer and the received one. The exit status is 0 for a
pass, 1 for a failure, and 2 if a file cannot be read or the command cannot
start.

*--task* _TASK_
	One of the bundled tasks below, or else a task file. With no _COMMAND_, the task is
	printed, to copy.

*-a* _LIST_, *--diagonal*, *--unit*
	Use these in place of the task's own.

*--cases* _N_, *--seed* _N_
	How many mazes, and which. Unless the task says, there are 50 where an input
	holds one maze. Where it holds many there are 1000, or 200 for a score. The
	seed is 1, so that everyone in a class gets the same.

*--timeout* _SECONDS_
	For each run of the program; the default is 2. A longer one also gives
	more time for shrinking.

*--save* _FILE_, *--watch*
	Write the failing input as the program got it; open it in the player, with
	your answer.

*--json*
	Print one object for a gradebook, as below.

## The bundled tasks

*poj3083*
	The default. The program reads the number of mazes, and then for each its
	width, its height and its rows. For each it prints the squares of the left
	hand's route, the right hand's and the shortest, as *mazewave solve* does.
	Spacing and line ends do not matter.

	A maze has 3 to 40 a side, a closed border, one S and one E on it but not in
	a corner, a wall between them, and a route.

*route*
	One grid of *#*, *.*, *S* and *E*, which may have no outer wall or no route.
	The answer is a shortest route in any form, its length, or that there is none.

*search*
	The same grids, with cost digits for *dijkstra* and *astar*. The answer is a
	trace, of *bfs* unless *-a* says.

*cses1193*
	Labyrinth, of the CSES problem set: the rows and the columns, and a grid with
	*A* and *B* for ends. The answer is *NO*, or else *YES*, the number of moves,
	and the moves as one word of *U*, *D*, *L* and *R*.

*cs50*
	The maze of CS50's course on AI, in *#*, spaces, *A* and *B*. The answer is a
	drawing of any route.

## The JSON object

_passed_, _cases_, _cases\_passed_, _seed_
	True or false; how many were asked for, and how many it was seen to answer
	before the first failure, which a crash can lower by losing output; and
	the seed, as a string.

_verdict_, _message_
	*pass*, *wrong-answer*, *crash*, *timeout*, *memory* or *too-much-output*;
	and a sentence on it.

_mistake_
	A name from *KNOWN MISTAKES*, or *null*.

_failure_
	*null*, or an object with the strings _input_, _expected_,
	_received_ (its first 4 KB) and _stderr_ (its last 1 KB). Bytes that
	are not printable are written as *\\x1b* is.

# WRITING A TASK

A task file has lines of _KEYWORD_*:* _VALUE_, all optional. Blank lines, and
those that begin with *//*, are skipped.

```
title: Week 3: the fewest moves through a matrix
header: {rows} {columns}
wall: 1
floor: 0
separator: space
size: 5 to 15
route: sometimes
unit: moves
answer: length, udlr
```

Where a keyword has a choice of words, the default comes first.

## The input

*title:* _TEXT_
	For people. It may go on over indented lines.

*input:* *one*|*many*
	With *many*, an input begins with its number of mazes. They come up to 250 at
	a time, or fewer to a slow program. The answer must then be *lengths*.

*header:* _TEXT_, *footer:* _TEXT_
	Each adds a line before or after every maze. *{width}*, *{height}*,
	*{columns}*, *{rows}*, *{start x}*, *{start y}*, *{exit x}* and *{exit y}*
	are filled in. Positions count from 0.

*wall:*, *floor:*, *start:*, *exit:*, *separator:* _SYMBOL_
	By default *#*, *.*, *S*, *E*, and nothing between cells. A symbol may have 15
	bytes, or be the word *space* or *tab*.

## The mazes

*size:* _LEAST_ *to* _MOST_
	Cells a side, within 3 to 40. The default is 3 to 20.

*border:* *any*|*closed*|*gates*
	The outer wall may be open; it is whole, with the ends inside; or it is whole
	but for the ends, which are in it.

*route:* *always*|*sometimes*
	Whether every maze has a route.

*costs:* *no*|*yes*|*auto*
	Whether some floor is a digit from 2 to 9, the cost of entering it. With
	*auto*, it is for *dijkstra* and *astar*.

*cases:* _N_
	How many mazes to make.

*mazes:* _NAME_, ...
	Use the mazes of these files or examples instead. A file is
	looked for beside the task first, and its name can have no spaces.

## The answer

*algorithms:* _LIST_
	As for *-a*; the default is *bfs*. Only *lengths* takes more than one.

*diagonal:* *no*|*yes*, *unit:* *squares*|*moves*
	As the options of those names. With no unit, *lengths* is in squares, and any
	other length may be in either.

*answer:* _PART_, ...
	Up to six parts, each judged as by *verify*: *any* (the default), *yes-no*,
	*length*, *trace*, *route* in any form, or a route as *udlr*, *nesw*, *turns*,
	*cells* or a *drawing*.

	Or else *lengths* alone: a whole number for each algorithm, and nothing else.
	Each number is then a part. Where there are costs, that of *dijkstra* or
	*astar* is the cost. Algorithms whose length depends on how they are written,
	such as *dfs*, are refused.

*no-route:* _TEXT_
	What the program prints when there is none; the default is *-1*. With
	*lengths*, nothing else will do.

# GRADING

*grade* runs the same cases in each _FOLDER_, as many folders at once as there
are cores. Paths in _COMMAND_ are from that folder. It prints CSV with the
columns _submission_, _score_, _verdict_, _mistake_ and _message_. The exit status
is 0 however the programs do.

```
mazewave grade --task search --build 'cc *.c -o mine' class/* -- ./mine
```

The score is the share of right parts over all the cases, from 0 to 100, to a
tenth. Only a program that never fails gets 100. A crash or a hang loses the case
that it was at. The verdict and the message are those of the first failure. To
the verdicts of *check* it adds *build-failed* and *cannot-start*, which score 0.

Once a program has hung, it is given less time. It is given up if it hangs three
times before any run ends in time, if it crashes on the first ten cases with no
answer, or when its hangs add up to 15 times *--timeout*. The cases that are left count as wrong, and the message says so.

*--build* _SHELL-COMMAND_
	Run this with *sh* in each folder first. It must end with status 0 within 60
	seconds.

*check --gradescope* _FILE_ scores one program in the same way, and writes
Gradescope's _results.json_, with a test for each part and one that reports the
first failure. It needs jansson, as *--json* does.

# KNOWN MISTAKES

*check* and *grade* try a failing program on further mazes. They name a mistake
only if it accounts for what the program does with those too, or shows in most
of its wrong answers. A program with two mistakes may get no name until one is
mended.

## In any program

*width-height-swapped*
	It is right on square mazes, and fails on others.

*leftover-state*
	Up to four mazes that pass alone fail together.

*no-route-case*
	It is right only where there is a route.

*moves-counted*, *one-too-many*
	A length is one too low, or one too high.

*diagonal-moves*
	It moves from corner to corner where it may not.

*wraps-round*
	An index of -1 takes it to the far side.

## In a walker

*hands-swapped*, *one-turn-order*
	The two hands' numbers have changed places, or are both the same hand's.

*refuses-visited*
	It will not go back over a cell, and gets stuck or backtracks.

*revisits-not-counted*
	Each square counts only once.

*never-turns-back*
	It cannot leave a dead end.

*turns-until-free*
	It keeps turning one way until it can move, or turns only when it is blocked.

*first-facing*
	It faces the wrong way after its first move. On S itself the facing makes no
	difference, since S has just one open side.

*better-hand*
	The shorter of the two walks is given as the shortest route.

## In a search

*depth-first*, *queue-for-stack*
	It is depth-first where it should not be, or breadth-first for *dfs*.

*counts-dequeued*
	The length is the number of cells that went through the queue.

*marks-late*
	Cells are marked as they leave the queue, so it never gets through an open
	room.

*expands-twice*
	A cell is taken again.

*ignores-costs*, *ignores-g*, *ignores-h*
	The priority leaves out the cells' costs, the path cost, or the heuristic.

*wrong-g*, *overestimates*
	A _G_ is wrong, or an _H_ is above the true cost to the exit.

*stops-early*
	*dijkstra* or *astar* stops when the exit is queued.

## In printing a route

*route-backwards*
	The moves are printed from the last to the first.

*wrong-letters*
	The letters are mirrored, or rows and columns have changed places.

*stops-short*
	The last move is left out.

# SEE ALSO

*mazewave*(1), *mazewave-robots*(7), *mazewave-teaching*(7)
