MAZEWAVE(1)

# NAME

mazewave - watch the left hand, the right hand and the wave solve a maze

# SYNOPSIS

*mazewave* [_OPTIONS_] [_FILE_]

*mazewave solve* [*--csv*] [_OPTIONS_] [_FILE_...]

*mazewave print* [_OPTIONS_] [_FILE_]

*mazewave trace -a* _NAME_ [_OPTIONS_] [_FILE_]

*mazewave edit* [*--size* _WxH_] [_OPTIONS_] [_FILE_]

*mazewave generate* [_OPTIONS_]

*mazewave convert* _FILE_ *-o* _OUT_ [*--to* _FORM_] [_OPTIONS_]

*mazewave examples*

# DESCRIPTION

With no command, *mazewave* plays the solvers side by side on one clock.
The run can be paused, stepped and rewound, and a sentence says why the
focused solver did what it did. Results are not shown before they are
reached.

_FILE_ is a path, *-* for standard input, or the name of a bundled
example. A file of that name comes before an example. With no _FILE_,
commands read standard input, and the player reads a pipe or else plays
the first example. The keys work when the maze comes from a pipe.
*mazewave-formats*(5) describes the files.

# KEYS

*Space*
	Play or pause. At the end, play again.

*Right*, *Left*
	Pause, and go one step forward or back.

*Up*, *Down*
	Double or halve the speed, from a step in two seconds to the whole run in
	a quarter of a second. Until then, a run takes 10 to 20 seconds, at 2
	steps a second or more.

*Tab*, *Shift-Tab*
	Focus the next or the previous solver. The sentence, the details and the
	points of note are the focused solver's.

*+*, *-*, *0*
	Zoom in, zoom out, fit the window. Zooming in follows the action.

*o*
	Put all the solvers on one maze, or each in its own pane.

*m*
	Menu of the file's mazes and the examples.

*q*
	Quit.

*.* and *,*
	One detail forward or back. The status line shows *step 11 +2* for two
	details past step 11.

*PageDown*, *PageUp*
	Play on to the next point of note, or go back to the last: a junction, a
	dead end, or any solver's arrival. A second *PageDown* skips the wait.
	A presenter's clicker sends these keys.

*Home*, *End*, a number and *Enter*
	Go to the first step, the last step, or that step. A long way shows its
	progress, and *Esc* or *Space* stops it.

*r*
	Play backwards, or forwards again.

*Enter*
	Enlarge the focused solver's pane, or put it back.

*h*, *j*, *k*, *l*
	Pan. The view then stays put until *0*.

*n*, *p*
	Next or previous maze of the file, or of the examples.

*w*
	Spread the wave from the other end.

*e*, *g*
	Edit this maze; generate a new one.

*?*, *Esc*
	Show the keys and the symbols; close what is open.

The mouse drags the timeline, focuses a pane with a click, pans with a
drag and zooms with the wheel. Letter keys work under Caps Lock, and by
their places on a Russian layout.

# THE SCREEN

Cells grow to fill the window. The solvers share one maze where panes
would show it much smaller. A maze with more cells than the window has
pixels gets an overview, with a pixel for each block of cells. Without
UTF-8 or colour there are no pixels, and a maze of up to 256 cells a side
pans instead.

A walker is an arrow, with a bright strip on the wall that its hand is on
and a cross on each wall that it has just tried. Its trail is a line,
doubled where it went both ways; a digit and a deeper colour tell how
often it came by. When it loops, the repeated cell and the wall that it
circles are marked.

The wave's colour deepens with distance. Its front, and then its route,
are yellow. Labels appear wherever they fit. Floor that costs more than 1
is khaki, with its digit.

# THE RULES

Coordinates are _X_,_Y_, from 0 at the top left. A route's length is
in *squares*, counting the start, the exit and every revisit. A label is
in *moves* from the origin, so 4 moves are 5 squares. In a room maze both
count rooms.

*left*, *right*
	The left-hand walker tries left, ahead, right and back, and takes the
	first open side. The right-hand walker is its mirror.

	A walker starts with its back to a wall. In the first or last column it
	faces inward; failing that, in the first or last row it faces inward.
	Elsewhere it takes the first of north, east, south and west that has a
	wall behind it. With no wall beside it, it walks north until it meets one
	and turns round.

	It *loops* when, with its hand on the wall, it is in the same cell with
	the same facing twice. If it cannot move at all, it has no route.

*wave*
	Lee's algorithm. It labels ring after ring, each in reading order, and
	finishes the ring that reaches the target. It then traces the route back
	through falling labels, trying north, east, south and west. Of several
	exits in that ring it takes the first. An empty ring means that there is
	no route.

A *step* is one move of a walker, one ring of the wave, or one cell of the
trace-back. A *detail* is one look at a side, or one cell labelled. The
wave therefore reaches the exit when a perfect walker would.

# THE EDITOR

*e* in the player, or *mazewave edit*, opens the editor. Every change
is solved at once. With no _FILE_, or one that does not exist yet, it
begins with an empty maze of *--size* blocks, or of rooms with *--format
rooms*.

*Arrows*, *h*, *j*, *k*, *l*
	Move the cursor. In a room maze it stops on the walls between rooms too.

*Space*
	Draw or erase a wall.

*1* to *9*
	Paint that cost. The mouse then paints it too, until *Space*.

*d*
	Put the pen down, or lift it. The pen repeats the latest wall, floor or
	cost wherever the cursor goes.

*s*, *t*, *x*
	Move the start here; move the nearest exit here; add or remove an exit. An
	end that leaves a gap in the outer wall takes the gap with it.

*r*
	Resize. The east and south edges move.

*u*, *y*
	Undo, redo. There is no limit, and a drag counts as one change.

*w* or *Ctrl-S*, *a*
	Save; save under a new name.

*Enter*, *Esc*, *e*
	Leave the editor and play the maze. The edits stay, saved or not.

A click or a drag erases if it begins on a wall, draws if it begins on
floor, and carries the start or an exit. Among rooms, a drag from a room
digs a passage and a drag from a corner lays a wall.

A save is atomic, and keeps the file's form, line ends, permissions and
other mazes. It asks for a new name if the file holds anything that would
be lost, such as a title, its own symbols or a picture's pixels; if the
form cannot hold the edit; or if the maze in the file has changed since it
was opened. A new name's extension chooses the form, as for *convert*.

Quitting or changing maze with unsaved edits asks first. After a hang-up,
Ctrl-C or SIGTERM they are kept in a file (see *FILES*), and the next
start names it.

# THE GENERATOR

*mazewave generate* writes a POJ 3083 file, or a grid for *terrain*.
Each maze has a closed border with one start and one exit on it, and a
route between them. The same options and seed give the same maze on every
platform.

*g* in the player offers the same choices, up to 301 cells a side, and
plays the making of the maze on the timeline. *Enter* then sets the
solvers on it.

*--kind* _NAME_
	*backtracker* (the default), *prim*, *kruskal*, *wilson* and
	*division* make perfect mazes, with one route between any two cells.
	*caves* makes caverns joined by tunnels, *scatter* a field strewn with
	blocks, and *terrain* hills that cost 1 to 9.

*--size* _WxH_
	In cells, border included, from 3 a side. The default is 21x15.

*--seed* _N_, *--count* _N_
	Several mazes take one seed after another. Without *--seed* one is picked,
	and named on standard error.

*--braid* _PERCENT_
	Open that share of the dead ends into loops.

*--favour* *left*|*right*|*neither*
	Search for a maze where that hand wins by a wide margin, or where both do
	badly against the shortest route.

*-o* _OUT_, *--to* _FORM_
	As for *convert*. With *--to rooms*, a perfect or braided maze of odd
	size becomes a room maze with thin walls.

# COMMANDS

*solve*
	Prints a line for each maze, with the squares of each algorithm's route,
	or *-* for one that never arrives. This is the answer to POJ 3083.

	With *--csv* it prints the columns _file_, _maze_, _algorithm_,
	_outcome_, _squares_, _cost_ and _examined_. The outcome is
	*solved*, *loops* or *no-route*. The cost adds up every cell that
	the route enters: its digit, or else 1. Squares and cost are empty unless
	the maze is solved. _examined_ counts the squares that a walker stood on,
	or the cells that the wave labelled. A file name that a spreadsheet would
	take for a formula gets *./* in front.

*print*
	Prints each finished picture as plain text. A walker's shows the way it
	came into a cell (*^ > v <*), or the number of visits where there were
	several. The wave's is its table of labels, with *\** on the route.

*trace*
	Prints one algorithm's events as JSON Lines. A maze's events close with
	*end*, whose _squares_ is *null* unless it is solved.

```
{"step":0,"event":"start","x":1,"y":7,"facing":"north"}
{"step":3,"event":"move","x":1,"y":4,"facing":"north"}
{"step":3,"event":"label","x":2,"y":6,"distance":3}
{"step":9,"event":"route","x":2,"y":6}
{"step":12,"event":"end","outcome":"solved","squares":5}
```

*convert*
	Writes a maze in another form; see *mazewave-formats*(5).

*examples*
	Lists the bundled mazes.

# OPTIONS

*-a*, *--algorithms* _LIST_
	Which algorithms to run, split by commas. The default is
	*left,right,wave*.

*--from* *start*|*exit*
	Where the wave begins. The default is the start.

*--maze* _N_
	Maze number _N_ of a file that holds several. The player begins there.

*--start* _X_,_Y_|_CHAR_, *--exit* _X_,_Y_|_CHAR_
	Place the ends, by position or by the symbol that marks them.

*--wall* _CHARS_, *--format* _NAME_, *--encoding* _NAME_
	Settle what a file leaves open; see *mazewave-formats*(5).

*--paused*
	Each maze waits at step 0.

*--ascii*
	Draw with ASCII characters only.

*-h*, *--help*, *--version*
	Show a command's help, or the version.

# ENVIRONMENT

*TERM*
	Any terminal that can place its cursor will do, with 256, 8 or no colours,
	on a dark or a light background.

*NO_COLOR*
	Turns colour off, unless it is empty.

*LC_ALL*, *LC_CTYPE*, *LANG*
	The player draws in ASCII unless the locale is a UTF-8 one.

# FILES

_$XDG\_STATE\_HOME/mazewave/_, or else _~/.local/state/mazewave/_
	Edits that an interruption left unsaved, as ordinary maze files named by
	date and time. mazewave never deletes them.

# LIMITS

A maze may have 20,000 cells a side and 100 million in all. The player's
recordings share a cap of 2 GB; at the cap the run stops and says so, and
*solve* still gives the answer. The window must be at least 40 x 16.

# EXIT STATUS

0 for success, a maze with no route included. 2 for bad usage, bad input
or output that could not be written. Messages go to standard error as
*mazewave:* _FILE_:_LINE_:_COLUMN_: _what is wrong_.

# EXAMPLES

Watch both hands fail:

	mazewave island

Print the wave's table of labels, counted from the exit:

	mazewave print -a wave --from exit garden

Make a maze that punishes the right hand, and watch it:

	mazewave generate --favour left --seed 7 | mazewave

Make a table of the examples' results:

	mazewave solve --csv garden lefty righty tie

# SEE ALSO

*mazewave-formats*(5)
