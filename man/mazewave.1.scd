mazewave(1)

# NAME

mazewave - watch the left hand, the right hand and the wave solve a maze

# SYNOPSIS

*mazewave* [_OPTIONS_] [_FILE_]

*mazewave solve* [*--csv*] [_OPTIONS_] [_FILE_...]

*mazewave print* [_OPTIONS_] [_FILE_]

*mazewave trace -a* _NAME_ [_OPTIONS_] [_FILE_]

*mazewave convert* _FILE_ *-o* _OUT_ [*--to* _FORM_] [_OPTIONS_]

*mazewave examples*

# DESCRIPTION

With no command, *mazewave* plays the solvers side by side on one clock. The
run can be paused, stepped and rewound, and a sentence says why the focused
solver did what it did. Results are not shown before they are reached.

_FILE_ is a path, *-* for standard input, or the name of a bundled example. A
file of that name comes before an example. With no _FILE_, commands read
standard input, and the player reads a pipe or else plays the first example.
The keys work when the maze comes from a pipe. *mazewave-formats*(5) describes
the files.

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
	dead end, or any solver's arrival. A second *PageDown* skips the wait. A
	presenter's clicker sends these keys.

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

*?*, *Esc*
	Show the keys and the symbols; close what is open.

The mouse drags the timeline, focuses a pane with a click, pans with a drag and
zooms with the wheel. Letter keys work under Caps Lock, and by their places on
a Russian layout.

# THE SCREEN

Cells grow to fill the window. The solvers share one maze where panes would
show it much smaller. A maze with more cells than the window has pixels gets an
overview, with a pixel for each block of cells. Without UTF-8 or colour there
are no pixels, and a maze of up to 256 cells a side pans instead.

A walker is an arrow, with a bright strip on the wall that its hand is on and a
cross on each wall that it has just tried. Its trail is a line, doubled where
it went both ways; a digit and a deeper colour tell how often it came by. When
it loops, the repeated cell and the wall that it circles are marked.

The wave's colour deepens with distance. Its front, and then its route, are
yellow. Labels appear wherever they fit.

# THE RULES

Coordinates are _X_,_Y_, from 0 at the top left. A route's length is in
*squares*, counting the start, the exit and every revisit. A label is in
*moves* from the origin, so 4 moves are 5 squares. In a room maze both count
rooms.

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
trace-back. A *detail* is one look at a side, or one cell labelled. The wave
therefore reaches the exit when a perfect walker would.

# COMMANDS

*solve*
	Prints a line for each maze, with the squares of each algorithm's route,
	or *-* for one that never arrives. This is the answer to POJ 3083.

	With *--csv* it prints the columns _file_, _maze_, _algorithm_, _outcome_,
	_squares_, _cost_ and _examined_. The outcome is *solved*, *loops* or
	*no-route*. The cost adds up every cell that the route enters: its digit,
	or else 1. Squares and cost are empty unless the maze is solved.
	_examined_ counts the squares that a walker stood on, or the cells that
	the wave labelled. A file name that a spreadsheet would take for a formula
	gets *./* in front.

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

# LIMITS

A maze may have 20,000 cells a side and 100 million in all. The player's
recordings share a cap of 2 GB; at the cap the run stops and says so, and
*solve* still gives the answer. The window must be at least 40 x 14.

# EXIT STATUS

0 for success, a maze with no route included. 2 for bad usage, bad input or
output that could not be written. Messages go to standard error as
*mazewave:* _FILE_:_LINE_:_COLUMN_: _what is wrong_.

# EXAMPLES

Watch both hands fail:

	mazewave island

Print the wave's table of labels, counted from the exit:

	mazewave print -a wave --from exit garden

Make a table of the examples' results:

	mazewave solve --csv garden lefty righty tie

# SEE ALSO

*mazewave-formats*(5)
